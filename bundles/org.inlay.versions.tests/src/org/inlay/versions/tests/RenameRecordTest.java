package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Snapshot;
import org.inlay.core.files.ChangeSet;
import org.inlay.refactoring.Relocation;
import org.inlay.testkit.Git;
import org.inlay.testkit.TestProject;
import org.inlay.versions.ProjectRepository;
import org.inlay.versions.restore.Restoration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How merges, differences and History follow documents that have no id and keep none of their values. */
class RenameRecordTest {
    private static final String MODEL = "Types/item.ecore";
    private static final String TYPE = """
            <?xml version="1.0" encoding="UTF-8"?>
            <ecore:EPackage xmi:version="2.0" xmlns:xmi="http://www.omg.org/XMI" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                xmlns:ecore="http://www.eclipse.org/emf/2002/Ecore" name="item" nsURI="urn:game:item" nsPrefix="item">
              <eClassifiers xsi:type="ecore:EClass" name="Item">
                <eStructuralFeatures xsi:type="ecore:EAttribute" name="price" eType="%1$sEInt"/>
                <eStructuralFeatures xsi:type="ecore:EAttribute" name="weight" eType="%1$sEInt"/>
                <eStructuralFeatures xsi:type="ecore:EAttribute" name="rarity" eType="#//Rarity"/>
              </eClassifiers>
              <eClassifiers xsi:type="ecore:EEnum" name="Rarity">
                <eLiterals name="common"/>
                <eLiterals name="rare" value="1"/>
              </eClassifiers>
            </ecore:EPackage>
            """.formatted("ecore:EDataType http://www.eclipse.org/emf/2002/Ecore#//");

    @TempDir
    Path root;

    private BranchedRepository repository;
    private TestProject data;

    /** The branch {@code side} gives the axe the weight 10, and the bow the weight 20. */
    @BeforeEach
    void start() {
        repository = new BranchedRepository(
                root,
                project -> project.write(MODEL, TYPE)
                        .write(
                                "inlay.yaml",
                                project.read("inlay.yaml").replace("format: 1", "format: 2") + "types: [" + MODEL
                                        + "]\n")
                        .write(path("axe"), "price: 1\n")
                        .write(path("bow"), "price: 2\n"));
        data = repository.data;
        repository.on(
                "side",
                project -> project.write(path("axe"), "price: 1\nweight: 10\n")
                        .write(path("bow"), "price: 2\nweight: 20\n"));
        repository.git("checkout", "main");
    }

    @Test
    void aChainOfRenamesIsFollowed() {
        rename("axe", "club");
        rename("club", "mace");
        data.write(path("mace"), "price: 7\n");
        assertThat(diff()).containsExactly("item/mace: renamed from axe, price changed from 1 to 7");
        commitAndMerge();
        assertThat(data.read(path("mace"))).isEqualTo("price: 7\nweight: 10\n");
    }

    @Test
    void swappedNamesAreFollowed() {
        rename("axe", "spare");
        rename("bow", "axe");
        rename("spare", "bow");
        assertThat(diff()).containsExactly("item/axe: renamed from bow", "item/bow: renamed from axe");
        repository.commit(project -> {});
        assertThat(history("axe")).containsExactly("axe", "bow");
        merge();
        assertThat(data.read(path("bow"))).isEqualTo("price: 1\nweight: 10\n");
        assertThat(data.read(path("axe"))).isEqualTo("price: 2\nweight: 20\n");
    }

    @Test
    void swapsAndChainsByAPatternAreFollowed() {
        data.succeed("rename-all", "item/axe", "item/bow", "--to", "arm{n}");
        data.succeed("rename-all", "item/arm2", "item/arm1", "--to", "arm{n}");
        data.succeed("rename-all", "--type", "item", "--to", "arm{n}", "--start", "2");
        data.write(path("arm2"), "price: 8\n").write(path("arm3"), "price: 9\n");

        commitAndMerge();
        assertThat(data.read(path("arm2"))).isEqualTo("price: 8\nweight: 20\n");
        assertThat(data.read(path("arm3"))).isEqualTo("price: 9\nweight: 10\n");
    }

    @Test
    void aNewDocumentWithTheOldNameAndValuesIsAnotherOne() {
        rename("axe", "club");
        data.write(path("club"), "price: 7\n").write(path("axe"), "price: 1\n");
        assertThat(diff()).containsExactly("item/axe: added", "item/club: renamed from axe, price changed from 1 to 7");
        commitAndMerge();
        assertThat(data.read(path("club"))).isEqualTo("price: 7\nweight: 10\n");
        assertThat(data.read(path("axe"))).isEqualTo("price: 1\n");
    }

    @Test
    void aDeletedDocumentIsNotTheNextOneOfItsName() {
        rename("axe", "club");
        data.succeed("delete", "item/club");
        data.write(path("club"), "price: 7\n");
        assertThat(diff()).containsExactly("item/axe: removed", "item/club: added");
    }

    @Test
    void restoringARenamedDocumentRecordsNoDeletion() {
        rename("axe", "club");
        Project today = data.write(path("club"), "price: 7\n").open();
        try (ProjectRepository versions = ProjectRepository.open(today.folder())) {
            Project earlier =
                    new Project(versions.at(today.snapshot(), versions.head().orElseThrow()));
            assertThat(Restoration.of(earlier, new Ref("item", "axe"), today, new Ref("item", "club"), "HEAD")
                            .changes()
                            .paths())
                    .containsExactly(path("club"));
        }
    }

    @Test
    void aDocumentCanTakeTheNameOfADeletedOne() {
        data.succeed("delete", "item/axe");
        rename("bow", "axe");
        assertThat(diff()).containsExactly("item/axe: removed", "item/axe: renamed from bow");
    }

    @Test
    void anUndoLeavesNoRecordAndARevertIsFollowed() {
        ChangeSet rename = Relocation.rename(data.open(), new Ref("item", "axe"), "club");
        data.open().apply(rename);
        data.open().apply(rename.inverse());
        assertThat(repository.git("status", "--porcelain")).isEmpty();

        repository.commit(project -> project.open().apply(rename));
        repository.git("revert", "--no-commit", "HEAD");
        data.write(path("axe"), "price: 7\n");
        assertThat(diff()).containsExactly("item/axe: renamed from club, price changed from 1 to 7");
    }

    @Test
    void recordsOfTwoBranchesNeitherConflictNorFormAChain() {
        repository.git("branch", "start");
        repository.commit(project -> rename("axe", "club"));
        repository.git("checkout", "-b", "other", "start");
        repository.commit(project -> {
            rename("bow", "club");
            rename("club", "sling");
        });
        repository.git("merge", "--no-edit", "main");
        data.write(path("club"), "price: 7\n").write(path("sling"), "price: 8\n");
        assertThat(diff("start"))
                .containsExactly(
                        "item/club: renamed from axe, price changed from 1 to 7",
                        "item/sling: renamed from bow, price changed from 2 to 8");
    }

    @Test
    void aNameThatWasTakenTwiceIsFollowedAfterItsMerge() {
        repository.git("checkout", "-b", "other");
        repository.commit(project -> rename("bow", "club")).on("main", project -> rename("axe", "club"));
        repository.stop("merge", "other");
        repository.finish();
        data.write(path("club"), "price: 7\n").write(path("club_2"), "price: 8\n");
        commitAndMerge();
        assertThat(data.read(path("club"))).isEqualTo("price: 7\nweight: 10\n");
        assertThat(data.read(path("club_2"))).isEqualTo("price: 8\nweight: 20\n");
    }

    @Test
    void aRecordWithWindowsLineEndsCountsAndADamagedOneIsIgnored() {
        rename("axe", "club");
        String record = "Renames/" + data.open().folder().namesIn("Renames").get(0);
        data.write(path("club"), "price: 7\n")
                .write(record, "\uFEFF" + data.read(record).replace("\n", "\r\n"));
        assertThat(diff()).containsExactly("item/club: renamed from axe, price changed from 1 to 7");
        data.write(record, "from: item/axe\n");
        assertThat(diff()).containsExactly("item/axe: removed", "item/club: added");
    }

    @ParameterizedTest
    @CsvSource({"main, side", "side, main"})
    void documentsAndValuesFollowARenamedClassAndLiteral(String ours, String theirs) {
        repository.commit(project -> {
            rename("axe", "club");
            project.succeed("change-type", "Item", "--rename", "Ware");
            project.succeed("change-type", "Rarity.rare", "--rename", "scarce");
            project.succeed("rename", "ware/club", "mace");
            project.write("Items/mace.ware", "price: 7\n");
            assertThat(diff()).contains("ware/mace: renamed from item/axe, price changed from 1 to 7");
        });
        repository.on("side", project -> {
            rename("bow", "sling");
            project.write(path("sling"), "price: 8\nrarity: rare\n").write(path("gem"), "rarity: rare\n");
        });
        repository.git("checkout", ours);
        Git.attempt(repository.top, "merge", "--no-commit", theirs);
        repository.finish();
        assertThat(data.open().folder().namesIn("Items")).containsExactly("gem.ware", "mace.ware", "sling.ware");
        assertThat(data.read("Items/mace.ware")).isEqualTo("price: 7\nweight: 10\n");
        assertThat(data.read("Items/sling.ware")).isEqualTo("price: 8\nrarity: scarce\n");
        assertThat(data.read("Items/gem.ware")).isEqualTo("rarity: scarce\n");
    }

    private static String path(String name) {
        return "Items/" + name + ".item";
    }

    private void rename(String from, String to) {
        data.succeed("rename", "item/" + from, to);
    }

    private List<String> diff(String... versions) {
        return data.succeed("diff", versions).out().lines().toList();
    }

    private List<String> history(String name) {
        Snapshot current = data.open().snapshot();
        try (ProjectRepository versions = ProjectRepository.open(current.folder())) {
            return versions.history(current, new Ref("item", name)).stream()
                    .map(version -> version.ref().name())
                    .toList();
        }
    }

    private void commitAndMerge() {
        repository.commit(project -> {});
        merge();
    }

    private void merge() {
        Git.attempt(repository.top, "merge", "--no-commit", "side");
        repository.finish();
    }
}
