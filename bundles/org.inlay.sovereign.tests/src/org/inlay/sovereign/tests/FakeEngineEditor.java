package org.inlay.sovereign.tests;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.testkit.TestProject;

/**
 * Edits a folder's JSON as the engine's editor does: it renumbers the references in layers and faces, but not the
 * neighbours.
 */
record FakeEngineEditor(TestProject folder) {

    static String still(int sprite) {
        return "\"Phases\":{\"Default\":{\"AnimationTimestep\":1,\"Faces\":{\"South\":{\"SpriteIds\":[" + sprite
                + "]}}}}";
    }

    static String plainTile(int animation) {
        return "\"TileContexts\":[{\"AnimatedSpriteIds\":[" + animation + "]}]";
    }

    void insert(String path, int id, String fields) {
        shiftUsers(path, reference -> reference >= id ? reference + 1 : reference);
        edit(path, records -> records.add(id - firstId(path), fields));
    }

    void delete(String path, int id) {
        shiftUsers(path, reference -> reference > id ? reference - 1 : reference);
        edit(path, records -> records.remove(id - firstId(path)));
    }

    void change(String path, int id, UnaryOperator<String> change) {
        edit(path, records -> records.set(id - firstId(path), change.apply(records.get(id - firstId(path)))));
    }

    private void shiftUsers(String path, IntUnaryOperator shift) {
        if (!path.equals(TestProject.MATERIALS)) {
            String users = path.equals(TestProject.TILES) ? TestProject.MATERIALS : TestProject.TILES;
            folder.write(
                    users,
                    Pattern.compile("(FaceTileSpriteId\":\\d+|AnimatedSpriteIds\":\\[[\\d,]*)")
                            .matcher(folder.read(users))
                            .replaceAll(field -> Pattern.compile("\\d+")
                                    .matcher(field.group())
                                    .replaceAll(
                                            id -> Integer.toString(shift.applyAsInt(Integer.parseInt(id.group()))))));
        }
    }

    private void edit(String path, Consumer<List<String>> change) {
        String text = folder.read(path);
        List<String> pieces =
                List.of(text.substring(0, text.length() - "}]}".length()).split("(\\},)?\\{\"Id\":\\d+,"));
        List<String> records = new ArrayList<>(pieces.subList(1, pieces.size()));
        change.accept(records);
        folder.write(
                path,
                IntStream.range(0, records.size())
                        .mapToObj(i -> "{\"Id\":" + (i + firstId(path)) + "," + records.get(i) + "}")
                        .collect(Collectors.joining(",", pieces.get(0), "]}")));
    }

    private static int firstId(String path) {
        return path.equals(TestProject.MATERIALS) ? 1 : 0;
    }
}
