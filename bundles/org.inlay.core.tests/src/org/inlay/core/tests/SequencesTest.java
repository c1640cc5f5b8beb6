package org.inlay.core.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.inlay.core.Draft;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.core.ResourceType;
import org.inlay.core.Usages;
import org.inlay.core.engine.EngineBuild;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.refactoring.Relocation;
import org.inlay.refactoring.Renumbering;
import org.inlay.refactoring.Replacement;
import org.inlay.sprites.edits.SheetEdits;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random sequences of edits and refactorings, each from a fixed seed. */
class SequencesTest {

    private static final int STEPS = 40;
    private static final Set<String> KINDS = Set.of("Rename", "Delete", "Replace", "Edit");
    private static final List<String> TYPES =
            List.of("sheet", "sprite", "animation", "tile", "material", "map", "note");

    @TempDir
    private Path root;

    private Random random;
    private Project project;
    private int names;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void noSequenceBreaksAPromise(long seed) {
        random = new Random(seed);
        TestProject folder = TestProject.blank(root)
                .withSheet("bat", 3, 2)
                .withSheet("owl", 3, 2)
                .withAnimation("fly", 1, "bat@0, owl@1, bat@0")
                .withTile("sky", 1, "N: sky, E: blank, layers: [fly, blank]", "layers: [fly]")
                .write(
                        "Maps/m.map",
                        "# ours\r\nsize: 1x1\r\nlegend: [{symbol: a, material: blank}, {symbol: b, tile: sky}]\r\n")
                .write("Notes/todo.note", "about: 'bat@0'   # redraw\nsee: [todo]\n");
        folder.succeed("build");
        project = folder.open();
        Map<String, String> original = folder.snapshot();
        Deque<ChangeSet> done = new ArrayDeque<>();
        Set<Ref> retired = new HashSet<>();
        Set<String> kinds = new HashSet<>();

        while (done.size() < STEPS || !kinds.containsAll(KINDS) && done.size() < 5 * STEPS) {
            Map<Ref, Ref> before = holders();
            Optional<ChangeSet> step = attempt();
            if (step.isEmpty()) {
                continue;
            }
            String label = step.get().label();
            project.apply(step.get());
            done.push(step.get());
            kinds.add(label.split(" ")[0]);

            assertThat(project.problems()).as(label).noneMatch(Problem::isError);
            assertIdsHold(label, before, retired);
            assertThat(Usages.unused(project, project.types().all()))
                    .as(label)
                    .isEqualTo(project.types().all().stream()
                            .flatMap(type -> entries(type.name()).stream())
                            .filter(entry -> ResourceEdits.isUnused(project, entry.ref()))
                            .toList());
            project.apply(EngineBuild.of(project, false).changes());
            assertThat(cleanBuild(folder))
                    .as(label)
                    .allSatisfy((path, bytes) -> assertThat(folder.bytes(path)).isEqualTo(bytes));
        }
        assertThat(kinds).containsAll(KINDS);

        done.forEach(step -> project.apply(step.inverse()));
        project.apply(EngineBuild.of(project, false).changes());
        assertThat(folder.snapshot()).isEqualTo(original);
    }

    /** What survives keeps its id, under a new name if it was renamed, and a retired id never returns. */
    private void assertIdsHold(String label, Map<Ref, Ref> before, Set<Ref> retired) {
        Map<Ref, Ref> after = holders();
        if (label.startsWith("Compact")) {
            assertThat(List.copyOf(after.values())).isEqualTo(List.copyOf(before.values()));
            retired.clear();
            return;
        }
        before.forEach((id, ref) -> {
            Ref document = project.types().documentOf(ref);
            if (label.equals("Delete " + ref) || label.equals("Delete " + document)) {
                retired.add(id);
            } else {
                boolean renamed = label.startsWith("Rename " + document + " to ");
                assertThat(after.get(id))
                        .as("%s after %s", id, label)
                        .isEqualTo(
                                renamed ? new Ref(ref.type(), ref.name().replace(document.name(), "n" + names)) : ref);
            }
        });
        assertThat(after.keySet()).as(label).noneMatch(retired::contains);
    }

    private Optional<ChangeSet> attempt() {
        ResourceType type = project.types().get(pick(TYPES));
        List<Entry> entries = entries(type.name());
        if (entries.isEmpty()) {
            return Optional.empty();
        }
        Ref ref = pick(entries).preferredRef();
        String name = "n" + ++names;
        try {
            return Optional.of(
                            switch (random.nextInt(15)) {
                                case 0, 1 -> Relocation.rename(project, ref, name);
                                case 2 -> Relocation.move(project, List.of(ref), "Folder" + random.nextInt(3));
                                case 3, 4, 5 ->
                                    ResourceEdits.delete(
                                            project,
                                            List.of(project.index()
                                                    .find(ref)
                                                    .orElseThrow()
                                                    .ref()));
                                case 6, 7, 8 ->
                                    Replacement.of(project, ref, pick(entries).ref());
                                case 9, 10 ->
                                    type.isPart()
                                            ? SheetEdits.generate(
                                                    project, project.types().documentOf(ref))
                                            : ResourceEdits.duplicate(project, ref, name);
                                case 11 -> Renumbering.compacting(project).changes();
                                default -> repoint(project.types().documentOf(ref));
                            })
                    .filter(changes -> !changes.isEmpty());
        } catch (Refusal refusal) {
            return Optional.empty();
        }
    }

    /** What an editor does: it points one reference of a document at something else. */
    private ChangeSet repoint(Ref document) {
        Draft draft = project.draft();
        EObject copy = draft.edit(document, EObject.class);
        List<EObject> objects = new ArrayList<>(List.of(copy));
        copy.eAllContents().forEachRemaining(objects::add);
        List<Map.Entry<EObject, EReference>> links = objects.stream()
                .flatMap(holder -> holder.eClass().getEAllReferences().stream()
                        .filter(feature -> !feature.isContainment() && !feature.isMany() && holder.eIsSet(feature))
                        .map(feature -> Map.entry(holder, feature)))
                .toList();
        if (!links.isEmpty()) {
            Map.Entry<EObject, EReference> link = pick(links);
            String type = project.types()
                    .of(link.getValue().getEReferenceType())
                    .orElseThrow()
                    .name();
            link.getKey()
                    .eSet(link.getValue(), project.reference(pick(entries(type)).preferredRef()));
        }
        return draft.changes("Edit " + document);
    }

    private static Map<String, byte[]> cleanBuild(TestProject folder) {
        Project clean = folder.open();
        return clean.target().build(clean);
    }

    /** Each resource, in the order of the ids, by its reference by id. */
    private Map<Ref, Ref> holders() {
        Map<Ref, Ref> holders = new LinkedHashMap<>();
        TYPES.forEach(type -> entries(type)
                .forEach(entry -> entry.id().ifPresent(id -> holders.put(Ref.byId(type, id), entry.ref()))));
        return holders;
    }

    private List<Entry> entries(String type) {
        return project.index().entries(project.types().get(type));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
