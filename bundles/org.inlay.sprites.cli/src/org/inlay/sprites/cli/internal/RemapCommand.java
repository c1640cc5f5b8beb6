package org.inlay.sprites.cli.internal;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.SheetEdits;
import org.inlay.sprites.repaint.Repaint;
import org.inlay.sprites.repaint.Repaint.AffectedSprite;
import org.inlay.sprites.values.Cell;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code inlay remap}. */
@CommandLine.Command(
        description = "Follows the sprites whose art has moved within a repainted sheet.",
        footer = "%nWhat the pixels leave in doubt is listed and stays where it is, so try --dry-run first."
                + "%nExample: inlay remap Data sheet/hero --old hero-before.png")
public final class RemapCommand extends Command {

    private static final int PLACES_SHOWN = 4;

    @Parameters(index = "0", paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Parameters(index = "1", paramLabel = "SHEET_REF", description = "The sheet, which has its new image.")
    private String sheet;

    @Option(names = "--old", required = true, paramLabel = "OLD.png", description = "The image as it was.")
    private Path old;

    @Option(
            names = "--put",
            paramLabel = "SPRITE=ROW,COLUMN",
            description = "Settles a sprite, given by its number or name, by hand. May be repeated.")
    private Map<String, String> puts = new LinkedHashMap<>();

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        return writing.inTurn(resolve(directory), this::remap);
    }

    private int remap(Project project) {
        Ref ref = parseRef(project, sheet, SpriteTypes.SHEET);
        Pixels before = Repaint.decode(old, SheetEdits.readImage(resolve(old)));
        Optional<Repaint> repaint = Repaint.of(project, ref, () -> before);
        if (repaint.isEmpty()) {
            if (!puts.isEmpty()) {
                throw Refusal.of(
                        ref
                                + " records its present image already; to move a sprite now, change its row and column in the document");
            }
            terminal().say(ref + " records its present image, so its sprites have followed already");
        }
        Map<Ref, Cell> moves = new LinkedHashMap<>(repaint.map(Repaint::moves).orElse(Map.of()));
        puts.forEach((sprite, cell) -> moves.put(
                project.index()
                        .find(parseRef(
                                project,
                                Ref.part(SpriteTypes.SPRITE, ref.name(), sprite).toString()))
                        .orElseThrow()
                        .ref(),
                cell(cell)));
        ChangeSet changes =
                repaint.map(found -> found.accept(project, moves)).orElse(new ChangeSet("Remap", List.of()));
        List<AffectedSprite> sprites = repaint.map(Repaint::sprites).orElse(List.of());
        List<Problem> problems = project.after(changes).problemsOf(ref);
        writing.finish(
                this,
                project,
                changes,
                problems,
                object(
                        "sprites",
                        sprites.stream().map(sprite -> json(sprite, moves)).toList()));
        if (!isJson()) {
            sprites.forEach(sprite -> terminal().print(describe(sprite, moves)));
        }
        return problems.stream().anyMatch(Problem::isError) ? REFUSED : DONE;
    }

    private static String describe(AffectedSprite sprite, Map<Ref, Cell> moves) {
        if (moves.containsKey(sprite.sprite())) {
            return "moved " + sprite.sprite() + " from " + sprite.from() + " to " + moves.get(sprite.sprite());
        }
        List<String> places = sprite.change().places().stream()
                .map(cell -> cell.row() + "," + cell.column())
                .map(cell -> "(" + cell + ")")
                .toList();
        return sprite.change().kind() + " " + sprite.sprite() + " stays on " + sprite.from()
                + (places.isEmpty() ? "" : "; its pixels are now at " + Wording.shortList(places, PLACES_SHOWN));
    }

    private static Map<String, Object> json(AffectedSprite sprite, Map<Ref, Cell> moves) {
        return object(
                "ref", sprite.sprite(),
                "fate", sprite.change().kind(),
                "from", json(sprite.from()),
                "to", json(moves.getOrDefault(sprite.sprite(), sprite.from())),
                "candidates",
                        sprite.change().places().stream()
                                .limit(PLACES_SHOWN * PLACES_SHOWN)
                                .map(RemapCommand::json)
                                .toList());
    }

    private static Map<String, Object> json(Cell cell) {
        return object("row", cell.row(), "column", cell.column());
    }

    private static Cell cell(String text) {
        if (!text.matches("\\d{1,6},\\d{1,6}")) {
            throw Refusal.badInput(
                    Wording.quote(text) + " is no cell; write its row and column, counted from 0, such as 2,5");
        }
        String[] numbers = text.split(",");
        return new Cell(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]));
    }
}
