package org.inlay.versions.html;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.Workers;
import org.inlay.core.problems.Wording;
import org.inlay.versions.diff.Difference;
import org.inlay.versions.pictures.ChangePictures;
import org.inlay.versions.pictures.PicturePair;

/**
 * One self-contained web page of differences, in words and pictures. Its size is bounded, and it says what it leaves
 * out.
 */
public final class ReviewPage {
    /** One of the two versions.
     * @param caption such as a branch's name and its last commit's message */
    public record ComparedVersion(Project project, String caption) {}

    /** The most bytes of pictures and of words. With the rest of the page they stay under 10 MB. */
    private static final long PICTURE_BYTES = 7_500_000;

    private static final long WORD_BYTES = 1_000_000;

    /** The most resources that are drawn, which bounds the time. */
    private static final int MAX_DRAWN = 400;

    private static final int MAX_DETAILS = 50;
    private static final int MAX_LINKS = 60;
    private static final int MAX_SHARED = 8;
    private static final int MAX_INDIRECT_PAIRS = 4;

    /** A longer list of indirect changes starts folded. */
    private static final int MAX_UNFOLDED = 30;

    private final ComparedVersion before;
    private final ComparedVersion after;
    private final PairMarkup markup = new PairMarkup(PICTURE_BYTES);

    /** The content of the section for each difference that is listed. */
    private final Map<Difference, String> sections = new LinkedHashMap<>();

    /** For each direct change, the indirect ones that it shares with the change under which they stand. */
    private final Map<Difference, List<String>> shownElsewhere = new HashMap<>();

    /** The width of each drawn difference's first picture. */
    private final Map<Difference, Integer> widths = new HashMap<>();

    private long wordBytes;

    private int undrawn;

    private ReviewPage(ComparedVersion before, ComparedVersion after) {
        this.before = before;
        this.after = after;
    }

    /** Returns the page in UTF-8. The same versions give the same bytes. */
    public static byte[] write(ComparedVersion before, ComparedVersion after, List<Difference> differences) {
        return new ReviewPage(before, after).page(differences).getBytes(StandardCharsets.UTF_8);
    }

    private String page(List<Difference> differences) {
        // The direct changes have the first claim on the budget.
        List<Difference> ordered = differences.stream()
                .sorted(Comparator.comparing(ReviewPage::isIndirect))
                .toList();
        for (Difference difference : Workers.over("Drawing changes", ordered)) {
            if (wordBytes < WORD_BYTES) {
                sections.put(difference, section(difference));
            }
        }
        Map<Difference, List<Difference>> groups = groupByCause();
        long indirect = differences.stream().filter(ReviewPage::isIndirect).count();
        String title = differences.isEmpty()
                ? "No changes"
                : Wording.count(differences.size() - indirect, "change")
                        + (indirect == 0 ? "" : ", and " + indirect + " indirect");
        return """
                <!doctype html>
                <html lang="en">
                <meta charset="utf-8">
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <link rel="icon" href="data:,">
                <title>%s</title>
                <style>
                %s%s</style>
                <header>
                <h1>%s</h1>
                <p><b class="removed">Before</b> %s</p>
                <p><b class="added">After</b> %s</p>
                %s%s</header>
                <main>
                %s</main>
                </html>
                """.formatted(
                        title,
                        styleSheet(),
                        markup.styles(),
                        title,
                        Html.text(before.caption()),
                        Html.text(after.caption()),
                        omissions(differences.size() - sections.size()),
                        controls(List.copyOf(groups.keySet())),
                        body(groups));
    }

    /** Puts each indirect change under the first of its causes. One whose causes are not listed stands alone. */
    private Map<Difference, List<Difference>> groupByCause() {
        Map<Ref, Difference> direct = new HashMap<>();
        Map<Difference, List<Difference>> groups = new LinkedHashMap<>();
        for (Difference difference : sections.keySet()) {
            List<Difference> causes = difference.via().stream()
                    .map(direct::get)
                    .filter(Objects::nonNull)
                    .toList();
            if (!isIndirect(difference) || causes.isEmpty()) {
                direct.putIfAbsent(difference.ref(), difference);
                groups.put(difference, new ArrayList<>());
            } else {
                groups.get(causes.get(0)).add(difference);
                causes.stream()
                        .skip(1)
                        .forEach(cause -> shownElsewhere
                                .computeIfAbsent(cause, first -> new ArrayList<>())
                                .add(difference.title()));
            }
        }
        // Small pictures come first, so that they share rows and the maps follow them.
        groups.values()
                .forEach(effects -> effects.sort(Comparator.comparingInt(effect -> widths.getOrDefault(effect, 0))));
        return groups;
    }

    private String omissions(int unlisted) {
        return (undrawn == 0
                        ? ""
                        : "<p><strong>To keep this page small, pictures are left out of "
                                + Wording.count(undrawn, "change") + ".</strong></p>\n")
                + (unlisted == 0
                        ? ""
                        : "<p><strong>This page leaves out " + Wording.count(unlisted, "change")
                                + ".</strong> <code>inlay diff</code> lists them all.</p>\n");
    }

    private static String controls(List<Difference> causes) {
        if (causes.isEmpty()) {
            return "";
        }
        StringBuilder html = new StringBuilder("<nav>");
        for (int index = 0; index < Math.min(causes.size(), MAX_LINKS); index++) {
            html.append("<a class=\"" + causes.get(index).change() + "\" href=\"#c" + index + "\">"
                    + Html.text(causes.get(index).title()) + "</a>");
        }
        return html + (causes.size() > MAX_LINKS ? "and " + (causes.size() - MAX_LINKS) + " more" : "") + """
                </nav>
                <p class="note"><label><input type="checkbox" id="marks" checked> Mark changes</label>
                <label><input type="checkbox" id="play" checked> Play</label>
                Press and hold a picture under “After” to see it as it was.</p>
                """;
    }

    private String body(Map<Difference, List<Difference>> groups) {
        StringBuilder html = new StringBuilder();
        int index = 0;
        for (Map.Entry<Difference, List<Difference>> group : groups.entrySet()) {
            html.append("<section id=\"c" + index++ + "\">").append(sections.get(group.getKey()));
            List<Difference> effects = group.getValue();
            if (!effects.isEmpty()) {
                html.append(effects.size() > MAX_UNFOLDED ? "<details>" : "<details open>")
                        .append("<summary>This also changes " + Wording.count(effects.size(), "resource")
                                + "</summary><div class=\"effects\">\n");
                effects.forEach(effect ->
                        html.append("<section>").append(sections.get(effect)).append("</section>\n"));
                html.append("</div></details>");
            }
            List<String> shared = shownElsewhere.getOrDefault(group.getKey(), List.of());
            if (!shared.isEmpty() && index <= MAX_DRAWN) {
                html.append(Html.note("Also changed by this, and shown under another cause: "
                        + Wording.shortList(shared, MAX_SHARED) + "."));
            }
            html.append("</section>\n");
        }
        return html.toString();
    }

    private String section(Difference difference) {
        String words = words(difference);
        wordBytes += words.getBytes(StandardCharsets.UTF_8).length;
        if (difference.isFile()) {
            return words;
        }
        if (widths.size() >= MAX_DRAWN || markup.isFull()) {
            undrawn++;
            return words;
        }
        ChangePictures pictures =
                ChangePictures.of(before.project(), difference.earlier(), after.project(), difference.later());
        pictures.pairs().stream().findFirst().ifPresent(pair -> widths.put(difference, pair.width()));
        String notes = pictures.notes().stream().map(Html::note).collect(Collectors.joining());
        wordBytes += notes.getBytes(StandardCharsets.UTF_8).length;
        return pictures.isChanged()
                ? words + pairs(pictures.pairs(), isIndirect(difference)) + notes
                : pictures.pairs().stream()
                                .filter(pair -> !isIndirect(difference))
                                .flatMap(pair -> markup.thumbnail(pair.latest()).stream())
                                .collect(Collectors.joining())
                        + words
                        + notes;
    }

    private String pairs(List<PicturePair> pairs, boolean isIndirect) {
        int wanted = isIndirect ? Math.min(pairs.size(), MAX_INDIRECT_PAIRS) : pairs.size();
        List<String> shown = pairs.stream()
                .limit(wanted)
                .flatMap(pair -> markup.pair(pair, !isIndirect).stream())
                .toList();
        undrawn += shown.size() < wanted ? 1 : 0;
        return "<div class=\"pairs\">\n" + String.join("", shown) + "</div>\n"
                + (shown.size() == pairs.size()
                        ? ""
                        : Html.note("This page shows only " + shown.size() + " of its changed pictures."));
    }

    private String words(Difference difference) {
        String heading = isIndirect(difference) ? "h3" : "h2";
        String type = after.project()
                .types()
                .find(difference.ref().type())
                .or(() -> before.project().types().find(difference.ref().type()))
                .map(ResourceType::label)
                .orElse("File");
        List<String> details = difference.details();
        return "<" + heading + ">" + Html.text(difference.ref().name()) + " <span class=\"type\">" + Html.text(type)
                + "</span>"
                + (isIndirect(difference)
                        ? ""
                        : " <span class=\"change " + difference.change() + "\">" + difference.change() + "</span>")
                + "</" + heading + ">\n"
                + (details.isEmpty()
                        ? ""
                        : details.stream()
                                .limit(MAX_DETAILS)
                                .map(detail -> "<li>" + Html.text(detail) + "</li>\n")
                                .collect(Collectors.joining("", "<ul>", "</ul>\n")))
                + (details.size() > MAX_DETAILS
                        ? Html.note("Not listed: " + Wording.count(details.size() - MAX_DETAILS, "more detail") + ".")
                        : "");
    }

    private static boolean isIndirect(Difference difference) {
        return difference.change() == Difference.Change.INDIRECT;
    }

    private static String styleSheet() {
        try (InputStream css = ReviewPage.class.getResourceAsStream("review.css")) {
            return new String(css.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
