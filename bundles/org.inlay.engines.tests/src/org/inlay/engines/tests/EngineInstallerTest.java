package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.inlay.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The scripts that install the engines, with stand-ins for the programs that fetch them. */
@EnabledOnOs(OS.LINUX)
class EngineInstallerTest {
    private static final String SCRIPT = """
            set -euo pipefail
            root=$0
            . "$root/releng/scripts/common.sh"
            . "$root/releng/scripts/engines.sh"
            install_packages() { :; }
            mkdir bin
            printf '#!/bin/sh\\n[ "$1" = indextargets ] && echo file:/nowhere/debian/\\n' >bin/apt-get
            printf '#!/bin/sh\\ntouch fetched\\n' >bin/npm
            chmod +x bin/*
            PATH=$PWD/bin:$PATH
            maven=npm
            install_engines_or_skip_godot
            ls "$INLAY_GDX/fetched" "$INLAY_WEB/fetched"
            echo "Godot is ${INLAY_GODOT:-absent}"
            """;

    @Test
    void withoutGodotTheOtherEnginesAreInstalledAndNothingIsLeftBehind(@TempDir Path folder) {
        String printed = EngineSamples.run(
                folder,
                Map.of("XDG_CACHE_HOME", folder.toString(), "INLAY_GODOT", "", "INLAY_GDX", "", "INLAY_WEB", ""),
                "bash",
                "-c",
                SCRIPT,
                Samples.own("run-tests").getParent().toString());
        assertThat(printed)
                .contains("could not read Debian's testing suite", "the tests in Godot are skipped", "Godot is absent");
        assertThat(folder.resolve("inlay/engines").toFile().list())
                .hasSize(2)
                .allMatch(name -> name.matches("(libgdx|web)-\\d+"));
    }
}
