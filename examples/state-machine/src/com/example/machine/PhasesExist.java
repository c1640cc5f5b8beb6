package com.example.machine;

import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Findings;
import org.inlay.core.Rule;
import org.inlay.sprites.Playback;

/** Warns of a state whose animation lacks its phase. The editor marks that state's card. */
public final class PhasesExist implements Rule {
    @Override
    public void check(EObject machine, Findings findings) {
        for (EObject object : machine.eContents()) {
            State state = new State(object);
            if (state.animation()
                    .filter(animation ->
                            Playback.phase(animation, state.phase()).isEmpty())
                    .isPresent()) {
                findings.warning(object, "unknown-phase", "the animation has no phase \"" + state.phase() + "\"");
            }
        }
    }
}
