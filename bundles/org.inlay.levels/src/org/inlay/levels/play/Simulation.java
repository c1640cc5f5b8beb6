package org.inlay.levels.play;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.Sound;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.levels.EntityResolver;
import org.inlay.levels.EventGraph;
import org.inlay.levels.Levels;
import org.inlay.levels.ResolvedComponent;
import org.inlay.levels.ResolvedEntity;
import org.inlay.levels.Waves;
import org.inlay.levels.model.Cue;
import org.inlay.levels.model.Ending;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.EventContent;
import org.inlay.levels.model.Level;
import org.inlay.levels.model.LevelsPackage.Literals;
import org.inlay.levels.model.PlayerSpawn;
import org.inlay.levels.model.Playing;
import org.inlay.levels.model.Wave;
import org.inlay.levels.play.RunningEvents.Run;
import org.inlay.levels.values.Box;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.values.Position;

/**
 * A level that is being played, by the rules in the manual. It advances in fixed steps and reads no clock, so the same
 * controls always give the same game. Each method throws a refusal if a plug-in's {@link Behaviour} fails.
 */
public final class Simulation {
    public static final int STEPS_A_SECOND = 60;

    /** The longest that a step lasts, in microseconds. */
    static final long STEP = 16_667;

    /** In microseconds: how long after its destruction the player respawns. */
    private static final long RESPAWN_DELAY = 1_000_000;

    /**
     * What the player does during a step.
     *
     * @param east -1, 0 or 1, like {@code south}
     */
    public record Controls(int east, int south, boolean fires) {
        public static final Controls NONE = new Controls(0, 0, false);
    }

    /**
     * A sound that begins.
     *
     * @param volume in per cent
     */
    public record StartedSound(Ref asset, int volume, boolean loops) {}

    /**
     * How the level stands. It is complete once all its events have ended, and lost once the player has no life left.
     */
    public enum Outcome {
        PLAYING,
        COMPLETE,
        LOST
    }

    /**
     * The score.
     *
     * @param maxHealth 0 if there is no player, or it has no health
     * @param destroyed how many members of waves the player has destroyed
     */
    public record Status(Outcome outcome, int health, int maxHealth, int lives, int destroyed) {}

    private final Project project;
    private final RunningEvents events;
    private final Combat combat = new Combat(this);
    private final Set<StartedSound> startedSounds = new LinkedHashSet<>();
    private final Set<String> limits = new LinkedHashSet<>();
    private final long startTime;
    private Level level;
    private StageMap stageMap;
    private LevelView view;
    private Controls controls = Controls.NONE;
    private long steps;

    /** The spawn that gives the player, and the player's present or last life. Both are null until there is one. */
    private Run spawn;

    private PlayerBody player;
    private int deaths;

    /**
     * Starts a level, or joins it at an event. The level then stands as on the timeline when that event first starts.
     * An event that is never reached is played by itself, with the level's first player.
     */
    public Simulation(Project project, Level level, Optional<Event> from) {
        this.project = project;
        this.level = level;
        readStage();
        EventGraph graph = new EventGraph(level);
        Optional<Schedule.Run> planned =
                from.flatMap(event -> Schedule.of(project, graph).firstRunOf(event));
        startTime = planned.map(Schedule.Run::start).orElse(0L);
        events = new RunningEvents(project, graph, this::onEventStarted);
        if (from.isPresent() && planned.isEmpty()) {
            level.getEvents().stream()
                    .filter(event -> event.getContent() instanceof PlayerSpawn)
                    .findFirst()
                    .ifPresent(event -> onEventStarted(RunningEvents.detached(event)));
            events.start(from.get(), 0);
        } else {
            graph.starts().forEach(event -> events.start(event, 0));
        }
        runEvents();
        placeMembers();
    }

    /** Advances by one step. */
    public void step(Controls held) {
        long before = time();
        controls = held;
        steps++;
        runEvents();
        combat.step(time() - before);
        Set<Run> withMembers = new HashSet<>();
        members().forEach(member -> withMembers.add(member.run));
        for (Run run : events.running()) {
            if (run.event.getContent() instanceof Wave wave
                    && wave.getUntil() == Ending.CLEARED
                    && !withMembers.contains(run)) {
                events.endEarly(run, time());
            }
        }
    }

    /**
     * Takes in edits of any document, saved or not. The time, the places and the damage that was taken stay.
     *
     * @param edited the level, which is another object if its file has been read again
     */
    public void update(Level edited) {
        level = edited;
        readStage();
        events.update(edited, time());
        if (player != null && spawn.event.getContent() instanceof PlayerSpawn content && content.getEntity() != null) {
            player.entity = Ref.to(content.getEntity());
        }
        combat.bodies().forEach(Body::update);
        for (Run run : events.running()) {
            run.spawned = Math.min(run.spawned, run.event.getContent() instanceof Wave wave ? Waves.count(wave) : 0);
        }
        combat.removeGone();
        addMembers();
        placeMembers();
    }

    /** Returns the time in microseconds from the start of the level. */
    public long time() {
        return startTime + steps * 1_000_000 / STEPS_A_SECOND;
    }

    public Status status() {
        if (player == null) {
            return new Status(
                    events.running().isEmpty() ? Outcome.COMPLETE : Outcome.PLAYING, 0, 0, 0, combat.destroyed());
        }
        Outcome outcome = lives() == 0 ? Outcome.LOST : events.running().isEmpty() ? Outcome.COMPLETE : Outcome.PLAYING;
        return new Status(outcome, player.health(), player.maxHealth, lives(), combat.destroyed());
    }

    /** Returns the part of the stage that is in view. */
    public Box visibleArea() {
        return view.at(time(), focus());
    }

    /** Returns all that is on the stage, with the captions of the running events. */
    public Stage stage() {
        Stage stage = scenery();
        combat.bodies().forEach(body -> stage.add(body.actor()));
        return stage;
    }

    /** Returns the events that are running, in the order in which they started. */
    public List<Event> running() {
        return events.running().stream().map(run -> run.event).toList();
    }

    /** Returns the sounds that have begun since the last call, each once. */
    public List<StartedSound> takeSounds() {
        List<StartedSound> taken = List.copyOf(startedSounds);
        startedSounds.clear();
        return taken;
    }

    /** Returns the limits because of which something has been left out, such as "500 bullets a side". */
    public List<String> limitsReached() {
        return List.copyOf(limits);
    }

    /** Returns what messages and further kinds of event show. It takes no part in the fight. */
    Stage scenery() {
        Stage stage = new Stage();
        Stream.concat(events.running().stream(), events.latest().stream().filter(run -> run.isOver))
                .forEach(run -> {
                    EventContent content = run.event.getContent();
                    long elapsed = time() - run.start;
                    boolean isPlayed =
                            content instanceof Wave || content instanceof PlayerSpawn || content instanceof Playing;
                    if (!isPlayed
                            && (!run.isOver && elapsed < events.durationOf(run.event) || Behaviours.lingers(content))) {
                        Behaviours.show(project, content, elapsed, stage);
                    }
                });
        return stage;
    }

    Project project() {
        return project;
    }

    StageMap stageMap() {
        return stageMap;
    }

    LevelView view() {
        return view;
    }

    Combat combat() {
        return combat;
    }

    Controls controls() {
        return controls;
    }

    /** Returns the player while it is on the stage. */
    Optional<Body> player() {
        return Optional.<Body>ofNullable(player).filter(body -> !body.isGone);
    }

    /** Returns where the player is, or last was. */
    Spot focus() {
        return player == null ? Spot.ORIGIN : Spot.rounded(player.place.x(), player.place.y());
    }

    boolean isInView(Position at, int margin) {
        Box visible = visibleArea();
        return Math.abs(at.x() - visible.x() - visible.width() / 2.0) <= visible.width() / 2.0 + margin
                && Math.abs(at.y() - visible.y() - visible.height() / 2.0) <= visible.height() / 2.0 + margin;
    }

    /** Looks an entity up by its name each time, since its file may have been read again. */
    ResolvedEntity resolve(Ref entity) {
        return EntityResolver.of(project)
                .resolve((Entity) project.resolve(entity).orElseGet(() -> project.reference(entity)));
    }

    void cue(Body body, Cue cue) {
        for (ResolvedComponent voice : body.resolved.all(Literals.VOICE)) {
            if (voice.value(Literals.VOICE__CUE) == cue) {
                Levels.resolved(voice.value(Literals.VOICE__ASSET, Asset.class))
                        .ifPresent(asset -> startedSounds.add(new StartedSound(
                                Ref.to(asset), voice.value(Literals.VOICE__VOLUME, Integer.class), false)));
            }
        }
    }

    void noteLimit(String limit) {
        limits.add(limit);
    }

    private void readStage() {
        stageMap = new StageMap(project, level);
        view = LevelView.of(level, stageMap.size());
    }

    private void runEvents() {
        events.advanceTo(time());
        if (events.isCut()) {
            noteLimit(RunningEvents.MAX_RUNNING + " events at once");
        }
        if (spawn != null
                && (player == null || player.isGone && lives() > 0 && time() - player.hurtAt >= RESPAWN_DELAY)) {
            addPlayer();
        }
        addMembers();
    }

    /** Puts the members where they are now, without letting any time pass. */
    private void placeMembers() {
        members().forEach(member -> member.move(0));
        combat.removeGone();
    }

    private void onEventStarted(Run run) {
        EventContent content = run.event.getContent();
        if (content instanceof PlayerSpawn next && next.getEntity() != null && takesOver(run, next)) {
            deaths += player != null && player.isGone ? 1 : 0;
            player().ifPresent(body -> body.isGone = true);
            player = null;
            spawn = run;
        } else if (content instanceof Playing playing) {
            Levels.resolved(playing.getAsset()).ifPresent(asset -> {
                boolean loops = asset.getContent() instanceof Sound sound && sound.isLoop();
                if (loops || run.start >= startTime) {
                    startedSounds.add(new StartedSound(Ref.to(asset), 100, loops));
                }
            });
        }
    }

    /** There is one player, that of the lowest slot. A spawn that repeats in a loop does not replace it. */
    private boolean takesOver(Run run, PlayerSpawn next) {
        return spawn == null
                || run.event != spawn.event
                        && (player == null || lives() > 0)
                        && (!(spawn.event.getContent() instanceof PlayerSpawn last) || slotOf(next) <= slotOf(last));
    }

    private int slotOf(PlayerSpawn content) {
        return EntityResolver.of(project)
                .resolve(content.getEntity())
                .valueOrDefault(Literals.PLAYER__SLOT, Integer.class);
    }

    private int lives() {
        int lives = Math.max(1, player.resolved.valueOrDefault(Literals.PLAYER__LIVES, Integer.class));
        return Math.max(player.isGone ? 0 : 1, lives - deaths - (player.isGone ? 1 : 0));
    }

    private void addPlayer() {
        if (spawn.event.getContent() instanceof PlayerSpawn content && content.getEntity() != null) {
            boolean returns = player != null;
            deaths += returns ? 1 : 0;
            Spot carried = view.scrolled(time()).minus(view.scrolled(spawn.start));
            player = new PlayerBody(
                    this,
                    Ref.to(content.getEntity()),
                    Motion.of(content.getPlace().plus(carried)));
            player.shieldedUntil = returns ? time() + PlayerBody.SHIELD_MICROS : 0;
            combat.add(player);
        }
    }

    private Stream<MemberBody> members() {
        return combat.bodies().stream().filter(MemberBody.class::isInstance).map(MemberBody.class::cast);
    }

    private void addMembers() {
        long room = Combat.MAX_MEMBERS
                - members().filter(member -> !member.run.isOver).count();
        for (Run run : events.running()) {
            int count = run.event.getContent() instanceof Wave wave ? Waves.count(wave) : 0;
            for (; run.spawned < count && room > 0; room--) {
                combat.add(new MemberBody(this, run, run.spawned++));
            }
            if (run.spawned < count) {
                run.spawned = count;
                noteLimit(Combat.MAX_MEMBERS + " members at once");
            }
        }
    }
}
