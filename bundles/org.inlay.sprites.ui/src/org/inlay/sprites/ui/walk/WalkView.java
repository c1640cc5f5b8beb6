package org.inlay.sprites.ui.walk;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.part.ViewPart;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.SpriteTypes;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.ResourcePicker;
import org.inlay.ui.widgets.Icons;

/** Moves a character over a map, to try its phases, facings, pivots and speed. */
public final class WalkView extends ViewPart {
    public static final String ID = "org.inlay.sprites.ui.walk";

    /** The initial speed, in tenths of a cell a second. */
    private static final int DEFAULT_SPEED = 30;

    private final Map<String, Ref> chosen = new HashMap<>();
    private final Map<String, Button> buttons = new HashMap<>();
    private WalkCanvas canvas;

    /** Opens the view on an animation. If none is given, the view keeps its current one. */
    public static void show(OpenProject open, Optional<Ref> animation) {
        try {
            OpenProjects.makeCurrent(open);
            if (PlatformUI.getWorkbench()
                            .getActiveWorkbenchWindow()
                            .getActivePage()
                            .showView(ID)
                    instanceof WalkView view) {
                animation.ifPresent(view::choose);
            }
        } catch (PartInitException e) {
            throw Refusal.of(e.getMessage());
        }
    }

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Composite bar = new Composite(parent, SWT.NONE);
        RowLayoutFactory.fillDefaults().center(true).margins(6, 4).spacing(6).applyTo(bar);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(bar);
        for (String type : List.of(SpriteTypes.ANIMATION, SpriteTypes.MAP)) {
            buttons.put(
                    type,
                    WidgetFactory.button(SWT.PUSH)
                            .tooltip("Choose another " + type)
                            .onSelect(event -> OpenProjects.current()
                                    .flatMap(open -> ResourcePicker.pick(open, type, "Test Walk"))
                                    .ifPresent(this::choose))
                            .create(bar));
        }
        Spinner speed = WidgetFactory.spinner(SWT.BORDER).bounds(1, 200).create(bar);
        WidgetFactory.label(SWT.NONE).text("cells a second").create(bar);
        speed.setDigits(1);
        speed.setSelection(DEFAULT_SPEED);
        canvas = new WalkCanvas(parent);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas);
        canvas.setSpeed(DEFAULT_SPEED / 10.0);
        speed.addListener(SWT.Selection, event -> canvas.setSpeed(speed.getSelection() / 10.0));
        OpenProjects.trackCurrent(parent, this::refresh);
    }

    @Override
    public void setFocus() {
        canvas.setFocus();
    }

    private void choose(Ref ref) {
        chosen.put(ref.type(), ref);
        refresh();
        setFocus();
    }

    /** Updates the buttons and the canvas. Until the user chooses a map, the project's first map is used. */
    private void refresh() {
        Optional<Project> project = OpenProjects.current().map(OpenProject::project);
        chosen.values()
                .removeIf(
                        ref -> project.flatMap(found -> found.index().find(ref)).isEmpty());
        project.flatMap(found -> found.index().entries(found.types().get(SpriteTypes.MAP)).stream()
                        .findFirst())
                .ifPresent(first -> chosen.putIfAbsent(SpriteTypes.MAP, first.ref()));
        buttons.forEach((type, button) -> {
            button.setText(
                    chosen.containsKey(type)
                            ? LegacyActionTools.escapeMnemonics(chosen.get(type).name())
                            : "No " + type);
            project.ifPresent(
                    found -> button.setImage(Icons.image(Icons.of(found.types().get(type)))));
            button.requestLayout();
        });
        canvas.show(
                Optional.ofNullable(chosen.get(SpriteTypes.ANIMATION)),
                Optional.ofNullable(chosen.get(SpriteTypes.MAP)));
    }
}
