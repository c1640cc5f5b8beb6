package org.inlay.levels;

import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Project;
import org.inlay.levels.model.LevelsFactory;
import org.inlay.levels.model.Member;
import org.inlay.levels.model.Variation;
import org.inlay.levels.model.Wave;
import org.inlay.levels.values.Spot;

/** Looks up and edits the members of a wave, and computes their positions in the formation. */
public final class Waves {
    public static final int MAX_COUNT = 1000;

    private Waves() {}

    public static int count(Wave wave) {
        return Math.max(0, Math.min(MAX_COUNT, wave.getCount()));
    }

    /** Returns the wave's entry for a member, or empty if that member has no differences. */
    public static Optional<Member> member(Wave wave, int number) {
        return wave.getMembers().stream()
                .filter(member -> member.getNumber() == number)
                .findFirst();
    }

    /** Changes one member. The wave keeps an entry for the member only while it differs from the others. */
    public static void edit(Wave wave, int number, Consumer<Member> change) {
        Member member = member(wave, number).orElseGet(() -> {
            Member added = LevelsFactory.eINSTANCE.createMember();
            added.setNumber(number);
            wave.getMembers()
                    .add(
                            (int) wave.getMembers().stream()
                                    .filter(other -> other.getNumber() < number)
                                    .count(),
                            added);
            return added;
        });
        change.accept(member);
        removeIfUnchanged(member);
    }

    static void removeIfUnchanged(Member member) {
        if (VariationEdits.isEmpty(member) && member.getOffset().equals(Spot.ORIGIN)) {
            EcoreUtil.remove(member);
        }
    }

    /** Returns what gives a member its components: its own entry, or else the wave. */
    public static Variation variationOf(Wave wave, int number) {
        return member(wave, number).<Variation>map(member -> member).orElse(wave);
    }

    public static ResolvedEntity resolveMember(Project project, Wave wave, int number) {
        return EntityResolver.of(project).resolve(variationOf(wave, number));
    }

    /**
     * Returns a member's offset from the path. The formation is laid out for the direction in which the path starts,
     * and does not turn at bends.
     */
    public static Spot offset(Wave wave, int number) {
        int count = count(wave);
        int rank = (number + 1) / 2;
        int side = number % 2 == 0 ? rank : -rank;
        double turn = 2 * Math.PI * number / count;
        double radius = count < 2 ? 0 : 1 / (2 * Math.sin(Math.PI / count));
        // The distances ahead and to the right, in multiples of the spacing.
        double[] place =
                switch (wave.getFormation()) {
                    case LINE -> new double[] {0, side};
                    case COLUMN -> new double[] {-number, 0};
                    case WEDGE -> new double[] {-rank, side};
                    case CIRCLE -> new double[] {radius * Math.cos(turn), radius * Math.sin(turn)};
                };
        double angle = wave.getPath().at(0).angle();
        return Spot.rounded(
                        wave.getSpacing() * (place[0] * Math.cos(angle) - place[1] * Math.sin(angle)),
                        wave.getSpacing() * (place[0] * Math.sin(angle) + place[1] * Math.cos(angle)))
                .plus(member(wave, number).map(Member::getOffset).orElse(Spot.ORIGIN));
    }
}
