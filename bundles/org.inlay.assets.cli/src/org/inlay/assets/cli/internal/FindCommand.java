package org.inlay.assets.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.inlay.assets.AssetKind;
import org.inlay.assets.AssetQuery;
import org.inlay.assets.Assets;
import org.inlay.assets.Vocabulary;
import org.inlay.cli.Command;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.Folder;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** {@code inlay find}. */
@CommandLine.Command(
        description = "Ranks the assets of a type by how near their tags are, as a game would.",
        footer = "%nExample: inlay find Data Tree height=8 leaves=none:2")
public final class FindCommand extends Command {
    private static final int PLACES_SHOWN = 3;

    @Parameters(index = "0", paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Parameters(index = "1", paramLabel = "ASSET_TYPE", description = "One of those that inlay.yaml declares.")
    private String type;

    @Parameters(
            index = "2..*",
            paramLabel = "TAG=VALUE",
            description = "A number or a named value. With :WEIGHT after it, the tag counts so much.")
    private List<String> wishes = new ArrayList<>();

    @Override
    protected int run() {
        Project project = inTurn(new Folder(resolve(directory)), () -> Project.open(resolve(directory)));
        Vocabulary vocabulary = Vocabulary.of(Assets.settings(project));
        List<AssetQuery.Match> matches =
                AssetQuery.parse(vocabulary, type, wishes).rank(project);
        Assets.refs(project).stream()
                .filter(ref -> project.resolve(ref).isEmpty())
                .forEach(ref -> terminal().say("inlay: " + ref + " cannot be read, and is left out; see inlay check"));
        matches.stream()
                .map(AssetQuery.Match::asset)
                .filter(asset ->
                        vocabulary.numbersOf(asset).size() < asset.getTags().size())
                .forEach(asset -> terminal()
                        .say("inlay: " + Ref.to(asset)
                                + " has a tag in error, which counts as missing; see inlay check"));
        if (isJson()) {
            terminal()
                    .printJson(matches.stream()
                            .map(match -> object(
                                    "ref",
                                    Ref.to(match.asset()),
                                    "name",
                                    Assets.nameOf(match.asset()),
                                    "kind",
                                    AssetKind.of(match.asset()),
                                    "distance",
                                    match.distance(),
                                    "tags",
                                    vocabulary.numbersOf(match.asset()),
                                    "file",
                                    Assets.documentOf(match.asset()).path()))
                            .toList());
        } else if (matches.isEmpty()) {
            terminal().say("inlay: no asset has the type " + type);
        } else {
            int width = matches.stream()
                    .mapToInt(match -> Ref.to(match.asset()).toString().length())
                    .max()
                    .orElseThrow();
            matches.forEach(match -> terminal()
                    .print(String.format(
                                    Locale.ROOT,
                                    "%-" + width + "s  %." + PLACES_SHOWN + "f  %s",
                                    Ref.to(match.asset()),
                                    match.distance(),
                                    Assets.describeTags(match.asset()))
                            .strip()));
        }
        return DONE;
    }
}
