package org.inlay.interop.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import org.xml.sax.SAXException;

class TiledExportTest {
    private static final String MAP = """
            <map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
             <objectgroup name="Spawns"><object id="1" x="0" y="0"/></objectgroup>
            </map>
            """;

    @TempDir
    private Path scratch;

    private TestProject art;

    @BeforeEach
    void importAMapWithNoTileLayer() {
        TestProject.blank(scratch.resolve("Data"));
        art = new TestProject(scratch.resolve("art")).write("town.tmx", MAP);
        assertThat(Outcome.of(scratch, "import", "tiled", "art/town.tmx", "Data")
                        .status())
                .isZero();
    }

    @Test
    void aMapWithNoTileLayerIsWellFormed() throws IOException, SAXException, ParserConfigurationException {
        assertThat(Outcome.of(scratch, "export", "tiled", "Data", "out").status())
                .isZero();

        Element map = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(scratch.resolve("out/town.tmx").toFile())
                .getDocumentElement();
        assertThat(map.getAttribute("width")).isEqualTo("2");
    }

    @Test
    void theMapThatWasImportedIsNotOverwritten() {
        Outcome outcome = Outcome.of(scratch, "export", "tiled", "Data", "art");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("town.tmx:1:1: error: this is a source of map/town");
        assertThat(art.snapshot()).isEqualTo(Map.of("town.tmx", MAP));
    }
}
