package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.inlay.assets.DeclarationKind;
import org.inlay.assets.Vocabulary;
import org.inlay.assets.VocabularyEdits;
import org.inlay.assets.model.AssetsFactory;
import org.inlay.assets.model.TagDeclaration;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.testkit.Git;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How {@code inlay merge} treats the numbers of asset types and tags. */
class VocabularyMergeTest {
    @TempDir
    Path root;

    @Test
    void aNumberThatBothSidesGaveOutStaysWithThePublishedOne() {
        BranchedRepository repository = start().on(
                        "side", data -> declare(data, List.of("Tree", "Bush", "Both"), "height", "wet"))
                .on("main", data -> declare(data, List.of("Tree", "Both"), "height", "cold", "age"));
        repository.git("checkout", "side");
        repository.stop("merge", "main");
        assertThat(repository.finish()).contains("the tag wet now has the number 3 in place of 1");
        Vocabulary merged = Vocabulary.of(repository.data.open());
        assertThat(merged.tagNumbers())
                .containsAllEntriesOf(Map.of("cold", 1, "age", 2, "wet", 3))
                .hasSize(4);
        assertThat(merged.typeNumbers())
                .containsAllEntriesOf(Map.of("Both", 1, "Bush", 3))
                .hasSize(3);
        assertThat(repository.data.read("inlay.yaml")).contains("nextTagNumber: 4", "nextTypeNumber: 4");
    }

    @Test
    void aClashThatGitMergesCleanlyIsMended() {
        BranchedRepository repository =
                start().on("main", data -> declare(data, List.of("Tree"), "height", "a", "b", "c"));
        repository.git("branch", "--force", "side");
        repository
                .on("side", data -> data.replace("inlay.yaml", "  tags:\n", "  tags:\n    wet: {number: 4}\n"))
                .on("main", data -> declare(data, List.of("Tree"), "height", "a", "b", "c", "cold"));
        repository.git("merge", "--no-edit", "side");
        repository.finish();
        assertThat(Vocabulary.of(repository.data.open()).tagNumbers())
                .containsAllEntriesOf(Map.of("cold", 4, "wet", 5));
    }

    @Test
    void aNumberThatThePublishedSideRetiredStaysRetired() {
        BranchedRepository repository = start().on("side", data -> declare(data, List.of("Tree"), "height", "wet"))
                .on("main", data -> declare(data, List.of("Tree"), "height", "cold"))
                .commit(data -> declare(data, List.of("Tree"), "height"));
        Git.attempt(repository.top, "merge", "--no-edit", "side");
        repository.finish();
        assertThat(Vocabulary.of(repository.data.open()).tagNumbers())
                .containsEntry("wet", 2)
                .hasSize(2);
    }

    @Test
    void theOtherSidesEditsAndAssetsFollowARename() {
        BranchedRepository repository = start();
        int number = Vocabulary.of(repository.data.open()).tagNumbers().get("height");
        repository
                .on(
                        "side",
                        data -> data.replace("inlay.yaml", "height: {}", "height: {max: 9}")
                                .write("Assets/a.asset", "type: Tree\ntags: {height: 7}\nspritesheet: {sheet: bat}\n"))
                .on(
                        "main",
                        data -> apply(data, draft -> {
                            VocabularyEdits.rename(draft, DeclarationKind.TAG, Map.of("height", "stature"));
                            VocabularyEdits.rename(draft, DeclarationKind.TYPE, Map.of("Tree", "Plant"));
                        }));
        repository.stop("merge", "side");
        repository.finish();
        assertThat(Vocabulary.of(repository.data.open()).tagNumbers()).isEqualTo(Map.of("stature", number));
        assertThat(repository.data.read("Assets/a.asset")).contains("type: Plant", "stature: 7");
    }

    @ParameterizedTest
    @CsvSource({"age, height", "age, years"})
    void assetsFollowARenameToANameThatAnotherHasJustLeft(String forHeight, String forAge) {
        BranchedRepository repository = start().on("main", data -> declare(data, List.of("Tree"), "height", "age"));
        repository.git("branch", "--force", "side");
        Map<String, Integer> before = Vocabulary.of(repository.data.open()).tagNumbers();
        repository
                .on(
                        "side",
                        data -> data.replace("inlay.yaml", "height: {}", "height: {max: 9}")
                                .write(
                                        "Assets/a.asset",
                                        "type: Tree\ntags: {height: 7, age: 1}\nspritesheet: {sheet: bat}\n"))
                .on(
                        "main",
                        data -> apply(
                                data,
                                draft -> VocabularyEdits.rename(
                                        draft, DeclarationKind.TAG, Map.of("height", forHeight, "age", forAge))));
        repository.stop("merge", "side");
        repository.finish();
        Vocabulary merged = Vocabulary.of(repository.data.open());
        assertThat(merged.tagNumbers()).isEqualTo(Map.of(forHeight, before.get("height"), forAge, before.get("age")));
        assertThat(merged.tag(forHeight).orElseThrow().max()).isEqualTo(9);
        assertThat(repository.data.read("Assets/a.asset")).contains(forHeight + ": 7", forAge + ": 1");
    }

    private BranchedRepository start() {
        return new BranchedRepository(
                root,
                data -> data.write(
                        "inlay.yaml", data.read("inlay.yaml") + "assets:\n  types: [Tree]\n  tags:\n    height: {}\n"));
    }

    private static void declare(TestProject data, List<String> types, String... tags) {
        apply(
                data,
                draft -> VocabularyEdits.replace(
                        draft,
                        types,
                        Stream.of(tags).map(VocabularyMergeTest::tag).toList(),
                        Map.of()));
    }

    private static TagDeclaration tag(String name) {
        TagDeclaration tag = AssetsFactory.eINSTANCE.createTagDeclaration();
        tag.setName(name);
        return tag;
    }

    private static void apply(TestProject data, Consumer<Draft> operation) {
        Project project = data.open();
        Draft draft = project.draft();
        operation.accept(draft);
        draft.changes("Declare").apply(project.folder());
    }
}
