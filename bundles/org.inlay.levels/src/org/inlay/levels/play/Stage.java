package org.inlay.levels.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What a level shows at one moment. Each running event's {@link Behaviour} adds to it. */
public final class Stage {
    private final List<Actor> actors = new ArrayList<>();
    private final List<String> captions = new ArrayList<>();

    public void add(Actor actor) {
        actors.add(actor);
    }

    /** Adds a line of text to show over the stage. */
    public void caption(String text) {
        captions.add(text);
    }

    /** Returns the actors in drawing order, from back to front. */
    public List<Actor> actors() {
        return actors.stream().sorted(Comparator.comparingInt(Actor::layer)).toList();
    }

    public List<String> captions() {
        return List.copyOf(captions);
    }
}
