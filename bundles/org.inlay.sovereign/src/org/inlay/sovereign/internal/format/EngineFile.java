package org.inlay.sovereign.internal.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.inlay.core.Workers;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.sovereign.internal.format.EngineRecord.AnimationDef;
import org.inlay.sovereign.internal.format.EngineRecord.MaterialDef;
import org.inlay.sovereign.internal.format.EngineRecord.SpriteDef;
import org.inlay.sovereign.internal.format.EngineRecord.TileDef;

/** One of the engine's definition files: a list of records whose ids count up without a gap. */
public abstract sealed class EngineFile<D extends EngineRecord>
        permits SpriteDefinitionsFile, AnimationDefinitionsFile, TileDefinitionsFile, MaterialDefinitionsFile {
    public static final EngineFile<SpriteDef> SPRITES = new SpriteDefinitionsFile();
    public static final EngineFile<AnimationDef> ANIMATIONS = new AnimationDefinitionsFile();
    public static final EngineFile<TileDef> TILES = new TileDefinitionsFile();
    public static final EngineFile<MaterialDef> MATERIALS = new MaterialDefinitionsFile();

    private static final JsonFactory WRITER = new JsonFactoryBuilder()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .characterEscapes(new Escapes())
            .build();

    private final Class<D> kind;
    private final String path;
    private final String listName;
    private final String type;
    private final int firstId;

    EngineFile(Class<D> kind, String path, String listName, String type, int firstId) {
        this.kind = kind;
        this.path = path;
        this.listName = listName;
        this.type = type;
        this.firstId = firstId;
    }

    /** The files that a generation loads, in the order in which it loads them. */
    public static List<EngineFile<?>> of(Generation generation) {
        return generation.hasMaterials()
                ? List.of(SPRITES, ANIMATIONS, TILES, MATERIALS)
                : List.of(SPRITES, ANIMATIONS, TILES);
    }

    public String path() {
        return path;
    }

    /** The resource type of this file's records. */
    public String type() {
        return type;
    }

    public int firstId() {
        return firstId;
    }

    public ParsedEngineFile<D> read(Folder folder, Generation generation) {
        return folder.read(path)
                .map(file -> read(file, generation))
                .orElseGet(() -> new ParsedEngineFile<>(
                        new TreeMap<>(),
                        Map.of(),
                        List.of(Problem.error(
                                Location.startOf(path),
                                "missing-file",
                                "this file is missing, and the engine stops without it"))));
    }

    public ParsedEngineFile<D> read(byte[] file, Generation generation) {
        ParsedEngineFile<D> parsed = new ParsedEngineFile<>(new TreeMap<>(), new HashMap<>(), new ArrayList<>());
        List<Problem> problems = parsed.problems();
        List<LocatedJson> items = LocatedJson.parse(path, file, problems)
                .map(root -> JsonFieldReader.read(path, root, problems, fields -> fields.array(listName)))
                .orElse(List.of());
        for (LocatedJson item : Workers.over("Reading " + path, items)) {
            List<Problem> own = new ArrayList<>();
            D record =
                    JsonFieldReader.read(path, item, own, fields -> read(fields.integer("Id", 0), fields, generation));
            problems.addAll(own);
            if (own.stream().noneMatch(Problem::isError)) {
                addCheckingId(record, item.locationIn(path), items.size(), parsed);
            }
        }
        return parsed;
    }

    /** Writes the file as the engine does: one line with no white space. */
    public byte[] write(List<D> records, Generation generation) {
        return join(toJson(records, generation));
    }

    /** Returns the JSON of each record. */
    public List<String> toJson(List<D> records, Generation generation) {
        List<String> texts = new ArrayList<>();
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try (JsonGenerator json = WRITER.createGenerator(text).setRootValueSeparator(null)) {
            for (D record : records) {
                json.writeStartObject();
                json.writeNumberField("Id", record.id());
                write(record, json, generation);
                json.writeEndObject();
                json.flush();
                texts.add(text.toString(StandardCharsets.ISO_8859_1));
                text.reset();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return texts;
    }

    /** Joins the JSON of some records into a whole file. */
    public byte[] join(List<String> texts) {
        byte[] start = ("{\"" + listName + "\":[").getBytes(StandardCharsets.US_ASCII);
        int commas = Math.max(0, texts.size() - 1);
        ByteBuffer file = ByteBuffer.allocate(
                        start.length + texts.stream().mapToInt(String::length).sum() + commas + 2)
                .put(start);
        for (String text : texts) {
            if (file.position() > start.length) {
                file.put((byte) ',');
            }
            file.put(text.getBytes(StandardCharsets.ISO_8859_1)); // the text is ASCII, so this is a plain copy
        }
        return file.put((byte) ']').put((byte) '}').array();
    }

    /** Returns a record as the engine holds it after loading, so that records can be compared for equal behaviour. */
    public D normalise(D record, Generation generation) {
        return record instanceof TileDef tile ? kind.cast(tile.sorted(generation)) : record;
    }

    /** Casts a record that is known to belong to this file. */
    public D cast(EngineRecord record) {
        return kind.cast(record);
    }

    abstract D read(int id, JsonFieldReader fields, Generation generation);

    abstract void write(D record, JsonGenerator json, Generation generation) throws IOException;

    static void writeIntegers(JsonGenerator json, String name, List<Integer> values) throws IOException {
        json.writeArrayFieldStart(name);
        for (int value : values) {
            json.writeNumber(value);
        }
        json.writeEndArray();
    }

    private void addCheckingId(D record, Location place, int count, ParsedEngineFile<D> parsed) {
        int id = record.id();
        if (id < firstId || id >= firstId + count) {
            parsed.problems()
                    .add(Problem.error(
                            place,
                            "engine-ids",
                            "the engine wants the " + type + " ids to be exactly " + firstId + " to "
                                    + (firstId + count - 1) + ", but this one is " + id));
        } else if (parsed.records().putIfAbsent(id, record) != null) {
            parsed.problems()
                    .add(Problem.error(
                            place,
                            "engine-ids",
                            "the " + type + " id " + id + " is repeated; it first stands at "
                                    + parsed.locations().get(id)));
        } else {
            parsed.locations().put(id, place);
        }
    }

    /** Escapes as the engine's JSON library does: it also escapes HTML's special characters, always by their code. */
    private static final class Escapes extends CharacterEscapes {
        private static final long serialVersionUID = 1L;

        @Override
        public int[] getEscapeCodesForAscii() {
            int[] codes = standardAsciiEscapesForJSON();
            "\"&'+<>`\u007F".chars().forEach(character -> codes[character] = ESCAPE_STANDARD);
            return codes;
        }

        @Override
        public SerializableString getEscapeSequence(int character) {
            return null;
        }
    }
}
