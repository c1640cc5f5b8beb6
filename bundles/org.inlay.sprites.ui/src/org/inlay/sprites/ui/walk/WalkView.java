package org.inlay.sprites.ui.walk;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.ui.part.ViewPart;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.collision.TestWalk;
import org.inlay.sprites.collision.WalkDefaults;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.ResourcePicker;
import org.inlay.ui.WorkbenchParts;
import org.inlay.ui.widgets.Icons;

/** Moves a character over a map, to try its phases, facings, pivots and speed. */
public final class WalkView extends ViewPart {
    public static final String ID = "org.inlay.sprites.ui.walk";

    /** The initial speed, in tenths of a cell a second. */
    private static final int DEFAULT_SPEED = 30;

    private final Set<OpenProject> followed = Collections.newSetFromMap(new WeakHashMap<>());
    private final Map<String, Button> buttons = new HashMap<>();
    private Optional<Ref> character = Optional.empty();
    private WalkCanvas canvas;

    /**
     * Opens the view on an animation or a map. For the other, or if none is given, it keeps its choice or makes one.
     */
    public static void show(OpenProject open, Optional<Ref> subject) {
        OpenProjects.makeCurrent(open);
        WalkView view = WorkbenchParts.showView(ID, WalkView.class);
        subject.ifPresent(view::choose);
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
        Button collision =
                WidgetFactory.button(SWT.CHECK).text("Show collision").create(bar);
        collision.addListener(SWT.Selection, event -> {
            canvas.setShowsCollision(collision.getSelection());
            setFocus();
        });
        canvas = new WalkCanvas(parent, this::refresh);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas);
        canvas.setSpeed(DEFAULT_SPEED / 10.0);
        speed.addListener(SWT.Selection, event -> canvas.setSpeed(speed.getSelection() / 10.0));
        OpenProjects.trackCurrent(parent, this::refresh);
    }

    @Override
    public void setFocus() {
        canvas.setFocus();
    }

    /** Choosing a map starts the walk anew, also if it is the current one. */
    private void choose(Ref ref) {
        if (ref.type().equals(SpriteTypes.MAP)) {
            canvas.setWalk(OpenProjects.current().map(open -> new TestWalk(open.project(), Optional.of(ref))));
        } else if (ref.type().equals(SpriteTypes.ANIMATION)) {
            character = Optional.of(ref);
        }
        refresh();
        setFocus();
    }

    /** Updates the buttons and the canvas, and replaces a map or an animation that the current project lacks. */
    private void refresh() {
        Optional<Project> project = OpenProjects.current().map(OpenProject::project);
        OpenProjects.current()
                .filter(followed::add)
                .ifPresent(open -> open.onChange(
                        canvas,
                        changed -> canvas.walk()
                                .filter(walk -> walk.map().art().project() == open.project())
                                .ifPresent(walk -> {
                                    walk.update(changed);
                                    canvas.redraw();
                                })));
        character = project.flatMap(found -> existing(found, character).or(() -> WalkDefaults.character(found)));
        canvas.setCharacter(character);
        canvas.setWalk(project.map(found -> {
            Optional<TestWalk> current =
                    canvas.walk().filter(walk -> walk.map().art().project() == found);
            Optional<Ref> place =
                    existing(found, current.flatMap(TestWalk::place)).or(() -> WalkDefaults.map(found));
            return current.filter(walk -> walk.place().equals(place)).orElseGet(() -> new TestWalk(found, place));
        }));
        buttons.forEach((type, button) -> {
            Optional<Ref> chosen = type.equals(SpriteTypes.MAP) ? canvas.walk().flatMap(TestWalk::place) : character;
            String text = chosen.map(ref -> LegacyActionTools.escapeMnemonics(ref.name()))
                    .orElse("No " + type);
            project.ifPresent(
                    found -> button.setImage(Icons.image(Icons.of(found.types().get(type)))));
            button.setText(text);
            button.requestLayout();
        });
    }

    private static Optional<Ref> existing(Project project, Optional<Ref> ref) {
        return ref.filter(named -> project.index().find(named).isPresent());
    }
}
