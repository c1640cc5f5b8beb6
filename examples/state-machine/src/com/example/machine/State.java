package com.example.machine;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.PhaseTimeline.ShownFrame;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;

/** A typed view of one state, since the metamodel has no generated code. */
record State(EObject object) {
    /** @param trigger empty if the transition is taken when the state's phase has played once */
    record Transition(String trigger, State to) {}

    static Optional<State> startOf(EObject machine) {
        return get(machine, "start", EObject.class).map(State::new);
    }

    Optional<Animation> animation() {
        return get(object, "animation", Animation.class);
    }

    String phase() {
        return get(object, "phase", String.class).orElse(Playback.DEFAULT_PHASE);
    }

    List<Transition> transitions() {
        return object.eContents().stream()
                .flatMap(link -> get(link, "to", EObject.class).stream()
                        .map(to -> new Transition(
                                get(link, "trigger", String.class).orElse(""), new State(to))))
                .toList();
    }

    Optional<Pixels> picture(SpritePainter painter, long micros) {
        return animation().map(animation -> painter.animation(animation, phase(), Facing.SOUTH, micros));
    }

    /** How long the phase takes to play once. A state with nothing to play lasts a second. */
    long micros(Project project) {
        return animation()
                .flatMap(animation -> Playback.of(project).timeline(animation, phase(), Facing.SOUTH))
                .stream()
                .flatMap(timeline -> (timeline.opening().isEmpty() ? timeline.loop() : timeline.opening()).stream())
                .mapToLong(ShownFrame::micros)
                .reduce(Long::sum)
                .orElse(1_000_000);
    }

    /** A reference that leads nowhere holds a proxy, and counts as not set. */
    private static <T> Optional<T> get(EObject owner, String feature, Class<T> kind) {
        return Optional.ofNullable(kind.cast(owner.eGet(owner.eClass().getEStructuralFeature(feature))))
                .filter(value -> !(value instanceof EObject target && target.eIsProxy()));
    }
}
