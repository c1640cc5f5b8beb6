package org.inlay.sprites.cli.internal;

import java.nio.file.Path;
import java.util.List;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.Draft;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.Reskin;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code inlay reskin}. */
@CommandLine.Command(
        description = "Copies animations or tiles onto other sheets of the same layout.",
        footer = "%nExample: inlay reskin Data animation/hero --onto sheet/guard,sheet/thief")
public final class ReskinCommand extends Command {
    @Parameters(index = "0", paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "REF", description = "An animation or a tile.")
    private List<String> resources;

    @Option(names = "--onto", required = true, split = ",", paramLabel = "SHEET_REF", description = "Each gets a copy.")
    private List<String> onto;

    @Option(
            names = "--from",
            paramLabel = "SHEET_REF",
            description = "The sheet to replace, if not the one that most frames are on.")
    private String from;

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        return writing.inTurn(resolve(directory), project -> {
            List<Ref> originals = resources.stream()
                    .map(text -> parseRef(project, text, SpriteTypes.ANIMATION, SpriteTypes.TILE))
                    .toList();
            Ref sheet = from != null
                    ? parseRef(project, from, SpriteTypes.SHEET)
                    : Reskin.sheetOf(project, originals)
                            .orElseThrow(() -> Refusal.of(originals.get(0) + " has no frames"));
            Draft draft = project.draft();
            List<Ref> copies = Reskin.copy(
                    draft,
                    originals,
                    sheet,
                    onto.stream()
                            .map(text -> parseRef(project, text, SpriteTypes.SHEET))
                            .toList());
            writing.finish(this, project, draft.changes("Reskin"), List.of(), object("copies", copies));
            return DONE;
        });
    }
}
