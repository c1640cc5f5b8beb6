package org.inlay.versions.tests;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;

/** Picks resources of a {@link SmallGame} at random. */
record RandomChoices(Project project, Random random) {
    /** The sprites before this number are in the first frames, and no edit adds a use of them. */
    private static final int FIRST_FREE = 4;

    Sprite anySprite() {
        return newest(((Sheet) anyOf("sheet"))
                .getSprites().stream()
                        .filter(sprite -> sprite.getNumber() >= FIRST_FREE)
                        .sorted(Comparator.comparingInt(Sprite::getNumber))
                        .toList());
    }

    EObject anyOf(String type) {
        return project.get(newest(refsOf(type)));
    }

    Ref anyRef(String type) {
        return any(refsOf(type));
    }

    List<Ref> refsOf(String type) {
        return project.index().entries(project.types().get(type)).stream()
                .map(Entry::ref)
                .filter(ref -> !ref.name().startsWith("blank"))
                .toList();
    }

    /** Prefers the last choice, since people use what they have just made. */
    <T> T newest(List<T> choices) {
        return random.nextInt(3) == 0 ? choices.get(choices.size() - 1) : any(choices);
    }

    <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
