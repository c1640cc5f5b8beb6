package com.example.machine;

import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.widgets.Composite;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.SpritePainter;
import org.inlay.ui.graph.AnnotatedGraph;
import org.inlay.ui.graph.GraphEditor;

/** The editor that the annotations give, in which each state plays its own phase, with a preview beside it. */
public final class MachineEditor extends GraphEditor {
    private MachinePreview preview;

    @Override
    protected AnnotatedGraph createGraph() {
        return new AnnotatedGraph(session()) {
            @Override
            public Optional<Pixels> picture(EObject state, long micros) {
                SpritePainter painter = SpritePainter.forPreview(session().project());
                return new State(state).picture(painter.replaying(), micros);
            }

            @Override
            public String detail(EObject state) {
                return new State(state).phase();
            }

            @Override
            public boolean isHighlighted(EObject state) {
                return preview.isIn(new State(state));
            }

            @Override
            public boolean isDashed(Link<EObject> transition) {
                return label(transition).isEmpty();
            }
        };
    }

    @Override
    protected void createPreview(Composite parent) {
        preview = new MachinePreview(parent, session(), viewer()::refresh);
    }

    @Override
    protected void refreshControls() {
        super.refreshControls();
        preview.refresh();
    }
}
