package org.inlay.assets.atlas;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.inlay.assets.PivotedImage;
import org.inlay.assets.values.Alignment;
import org.inlay.core.exchange.Report;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Atlas;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.ImageFormat;
import org.inlay.graphics.ImageSequence;

/**
 * Reads a folder of images for an atlas. Each image is named by its path below the folder, and {@code walk_02.png} is
 * frame 2 of {@code walk}.
 */
public final class ImageFolderReader {
    private static final Pattern FRAME = Pattern.compile("(.*[^/])_(\\d{1,9})");

    private ImageFolderReader() {}

    /**
     * @param skipped files to ignore, such as the pages of the previous atlas
     * @param report receives the features of each image that an atlas cannot show
     * @throws Refusal with a problem for each image that cannot be read or packed
     */
    public static List<AtlasImage> read(Folder folder, Predicate<Path> skipped, Atlas.Options options, Report report) {
        if (!Files.isDirectory(folder.root())) {
            throw Refusal.badInput("there is no folder " + folder.root());
        }
        List<String> paths = folder.list().keySet().stream()
                .filter(path -> ImageFormat.named(path).isPresent()
                        && !("/" + path).contains("/.")
                        && !skipped.test(folder.root().resolve(path)))
                .toList();
        if (paths.isEmpty()) {
            throw Refusal.badInput(folder.root() + " holds no PNG, BMP, JPEG, GIF or TGA image");
        }
        Queue<Problem> unreadable = new ConcurrentLinkedQueue<>();
        List<AtlasImage> images = withUniqueNames(paths.parallelStream()
                .map(path -> read(folder, path, unreadable, report))
                .flatMap(Optional::stream)
                .toList());
        List<Problem> problems = new ArrayList<>(unreadable);
        images.forEach(image -> AtlasWriter.whyNotPackable(image, options)
                .ifPresent(reason -> problems.add(
                        Problem.error(Location.startOf(image.name()), "not-packable", "the image " + reason))));
        if (!problems.isEmpty()) {
            String message = "nothing was written, because of " + Wording.count(problems.size(), "image");
            throw unreadable.isEmpty() ? Refusal.of(message, problems) : Refusal.badInput(message, problems);
        }
        return images;
    }

    private static Optional<AtlasImage> read(Folder folder, String path, Queue<Problem> unreadable, Report report) {
        try {
            byte[] file = Files.readAllBytes(folder.root().resolve(path));
            PivotedImage picture = new PivotedImage(ImageFiles.decode(path, file), Alignment.MIDDLE);
            List<String> omissions = ImageSequence.omissionsOfStill(file);
            synchronized (report) {
                report.addOmissions(path, omissions);
            }
            String stem = path.substring(0, path.lastIndexOf('.'));
            Matcher frame = FRAME.matcher(stem);
            boolean isFrame = frame.matches();
            return Optional.of(new AtlasImage(
                    path,
                    isFrame ? frame.group(1) : stem,
                    isFrame ? Integer.parseInt(frame.group(2)) : -1,
                    picture,
                    OptionalLong.empty()));
        } catch (IOException e) {
            unreadable.add(Problem.error(Location.startOf(path), "bad-image", Wording.cause(e)));
            return Optional.empty();
        }
    }

    /** Images that libGDX could not tell apart, such as {@code a.png} and {@code a.tga}, keep their whole names. */
    private static List<AtlasImage> withUniqueNames(List<AtlasImage> images) {
        Map<List<Object>, Long> counts = images.stream()
                .collect(Collectors.groupingBy(image -> List.of(image.region(), image.index()), Collectors.counting()));
        return images.stream()
                .map(image -> counts.get(List.of(image.region(), image.index())) == 1
                        ? image
                        : AtlasImage.still(image.name(), image.picture()))
                .toList();
    }
}
