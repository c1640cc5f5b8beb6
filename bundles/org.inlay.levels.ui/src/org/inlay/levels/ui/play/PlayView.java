package org.inlay.levels.ui.play;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.part.ViewPart;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.Level;
import org.inlay.levels.play.Simulation;
import org.inlay.ui.OpenProject;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.WorkbenchParts;
import org.inlay.ui.widgets.AnimationClock;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Keys;

/** Plays a level beside the editors, so that the level, its entities and its art can be edited while it runs. */
public final class PlayView extends ViewPart {
    static final String KEYS = "org.inlay.levels.ui.game";
    public static final String ID = "org.inlay.levels.ui.play";

    private static final long STEP = 1_000_000 / Simulation.STEPS_A_SECOND;

    /** In microseconds. After a longer gap between two frames, the game slows down and does not jump. */
    private static final long LONGEST_GAP = 100_000;

    /** In microseconds: how long the steps for one frame may hold up the window. */
    private static final long BUDGET = 30_000;

    /** What is played: a level, from its start or from the event of a name. */
    private record Choice(OpenProject open, Ref level, Optional<String> from) {}

    private final PlaySounds sounds = new PlaySounds();
    private final Set<OpenProject> followed = Collections.newSetFromMap(new WeakHashMap<>());
    private final Set<Simulation.StartedSound> music = new LinkedHashSet<>();
    private PlayCanvas canvas;
    private EditorActions actions;
    private Optional<Choice> choice = Optional.empty();
    private Optional<Simulation> game = Optional.empty();
    private String notice = "Open a level, and choose Play.";
    private boolean isPaused;

    /** The clock's time up to which the game has been stepped. */
    private long steppedTo;

    /** Opens the view, and plays a level from its start or from an event. */
    public static void show(OpenProject open, Level level, Optional<Event> from) {
        WorkbenchParts.showView(ID, PlayView.class).play(new Choice(open, Ref.to(level), from.map(Event::getName)));
    }

    @Override
    public void createPartControl(Composite parent) {
        canvas = new PlayCanvas(parent, this);
        actions = new EditorActions(getSite(), this::setContentDescription);
        Stream.of(
                        actions.add("Play Again", () -> choice.ifPresent(this::play))
                                .icon(Icons.of(PlayView.class, "rewind"))
                                .hint("Play again")
                                .command(KEYS + ".again"),
                        actions.toggle("Pause", this::isPaused, this::setPaused)
                                .icon(Icons.of(PlayView.class, "pause"))
                                .hint("Pause, or go on")
                                .command(KEYS + ".pause"),
                        actions.add("Stop", this::close)
                                .icon(Icons.of(PlayView.class, "stop"))
                                .hint("Stop, and go back to the editor")
                                .command(Keys.CANCEL))
                .forEach(getViewSite().getActionBars().getToolBarManager()::add);
        Keys.activate(KEYS, canvas);
        canvas.addDisposeListener(event -> sounds.stop());
        actions.refresh();
        AnimationClock.subscribe(canvas, this::tick);
    }

    @Override
    public void setFocus() {
        canvas.setFocus();
    }

    /** The game that is shown, if there is one. */
    public Optional<Simulation> game() {
        return game;
    }

    public PlayCanvas canvas() {
        return canvas;
    }

    boolean isPaused() {
        return isPaused;
    }

    /** Returns why there is no game. */
    String notice() {
        return notice;
    }

    /** Returns what the game has left out. */
    Optional<String> warning() {
        return game.map(Simulation::limitsReached)
                .filter(limits -> !limits.isEmpty())
                .map(limits -> "Play shows at most " + String.join(", and ", limits) + ".")
                .or(() -> sounds.trouble().map(RefusalDialogs::asSentence));
    }

    /** Uses the game, if there is one. If a plug-in's behaviour fails, the game gives way to the reason. */
    void withGame(Consumer<Simulation> use) {
        try {
            game.ifPresent(use);
        } catch (Refusal failure) {
            end(RefusalDialogs.asSentence(failure.getMessage()));
        }
    }

    private void play(Choice chosen) {
        choice = Optional.of(chosen);
        end("The level cannot be read.");
        if (followed.add(chosen.open)) {
            chosen.open.onChange(canvas, changed -> edited(chosen.open));
        }
        game = level().map(level -> new Simulation(
                chosen.open.project(),
                level,
                level.getEvents().stream()
                        .filter(event -> chosen.from.equals(Optional.of(event.getName())))
                        .findFirst()));
        setPartName("Play: " + chosen.level.name());
        setPaused(false);
        setFocus();
    }

    private Optional<Level> level() {
        return choice.filter(chosen -> chosen.open.isOpen())
                .flatMap(chosen -> chosen.open.project().resolve(chosen.level))
                .map(Level.class::cast);
    }

    private void edited(OpenProject open) {
        if (choice.filter(chosen -> chosen.open == open).isPresent()) {
            level().ifPresentOrElse(
                            level -> withGame(running -> running.update(level)),
                            () -> end(Keys.inText(
                                    "The level cannot be read. {org.inlay.levels.ui.game.again} tries again.")));
            canvas.redraw();
        }
    }

    private void end(String reason) {
        game = Optional.empty();
        notice = reason;
        music.clear();
        sounds.stop();
        canvas.redraw();
    }

    private void close() {
        IWorkbenchPage page = getSite().getPage();
        page.hideView(this);
        Optional.ofNullable(page.getActiveEditor()).ifPresent(page::activate);
    }

    private void setPaused(boolean pauses) {
        isPaused = pauses;
        steppedTo = AnimationClock.micros();
        if (pauses) {
            sounds.stop();
        } else {
            music.forEach(this::sound);
        }
        actions.refresh();
        canvas.redraw();
        AnimationClock.wake();
    }

    private boolean tick() {
        if (game.isPresent() && !choice.orElseThrow().open.isOpen()) {
            end("The project has been closed.");
        }
        if (!isPaused) {
            withGame(this::advance);
        }
        return game.isPresent() && !isPaused;
    }

    private void advance(Simulation running) {
        long now = AnimationClock.micros();
        steppedTo = Math.max(steppedTo, now - LONGEST_GAP);
        for (; steppedTo + STEP <= now && AnimationClock.micros() - now < BUDGET; steppedTo += STEP) {
            running.step(canvas.takeControls());
        }
        for (Simulation.StartedSound started : running.takeSounds()) {
            if (!started.loops() || music.add(started)) {
                sound(started);
            }
        }
        canvas.redraw();
    }

    private void sound(Simulation.StartedSound started) {
        sounds.play(choice.orElseThrow().open.project(), started);
    }
}
