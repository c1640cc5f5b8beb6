package org.inlay.bake.rig;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.inlay.core.Names;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/**
 * An animated model.
 *
 * @param upright maps model space to a space in which +Y is up and the model faces +Z
 * @param sources the files that the model was read from, including those that it names but are missing
 */
public record Model(
        String name,
        Skeleton skeleton,
        List<Submesh> submeshes,
        List<ModelClip> clips,
        Matrix4fc upright,
        List<Path> sources,
        List<Problem> warnings) {
    public static final int MAX_VERTICES = 2_000_000;
    public static final int MAX_TRIANGLES = 4_000_000;

    public Pose pose(ModelClip clip, float time) {
        Matrix4f[] bones = skeleton.pose(clip, time);
        return new Pose(submeshes.stream()
                .map(submesh -> submesh.shape(bones, clip, time))
                .toList());
    }

    public boolean hasCloth() {
        return submeshes.stream().anyMatch(submesh -> submesh.cloth().hasSprings());
    }

    public long vertexCount() {
        return submeshes.stream()
                .mapToLong(submesh -> submesh.geometry().vertexCount())
                .sum();
    }

    public List<String> meshNames() {
        return submeshes.stream().map(Submesh::mesh).distinct().toList();
    }

    /**
     * Finds a clip by its name or, failing that, by the end of its name.
     *
     * @throws Refusal unless exactly one clip matches
     */
    public ModelClip findClip(String wanted) {
        List<ModelClip> all =
                Stream.concat(clips.stream(), Stream.of(ModelClip.REST)).toList();
        List<String> names = all.stream().map(ModelClip::name).toList();
        return all.get(names.indexOf(matchName("clip", names, wanted)));
    }

    /** Returns the full name of a mesh, which is matched as {@link #findClip} matches a clip. */
    public String findMesh(String wanted) {
        return matchName("mesh", meshNames(), wanted);
    }

    /** Returns a clip's name without the model's name in front, such as {@code jog} for {@code paladin_jog}. */
    public String shortName(ModelClip clip) {
        String family = name.replaceFirst("-.*", "");
        return Stream.of(name, family)
                .filter(prefix -> Names.key(clip.name()).startsWith(Names.key(prefix) + "_")
                        && clip.name().length() > prefix.length() + 1)
                .findFirst()
                .map(prefix -> clip.name().substring(prefix.length() + 1))
                .orElse(clip.name());
    }

    String matchName(String noun, List<String> names, String wanted) {
        List<String> fitting = Stream.<Predicate<String>>of(
                        wanted::equals,
                        wanted::equalsIgnoreCase,
                        found -> Names.key(found).endsWith("_" + Names.key(wanted)),
                        found -> Names.key(found).endsWith(Names.key(wanted)))
                .map(test -> names.stream().filter(test).distinct().toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
        if (fitting.size() != 1) {
            throw Refusal.badInput(
                    name + " has " + (fitting.isEmpty() ? "no " : "more than one ") + noun + " " + Wording.quote(wanted)
                            + "; choose from " + Wording.shortList(fitting.isEmpty() ? names : fitting, 20));
        }
        return fitting.get(0);
    }
}
