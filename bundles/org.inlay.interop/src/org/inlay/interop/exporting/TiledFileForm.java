package org.inlay.interop.exporting;

import java.util.Map;
import org.inlay.core.exchange.JsonText;

/** The two forms of Tiled's files. Both are written from the JSON form. */
public enum TiledFileForm {
    TMX(".tmx", ".tsx", ".tx"),
    TMJ(".tmj", ".tsj", ".tj");

    /** The version of Tiled's format that the files claim. */
    static final String VERSION = "1.10";

    private final Map<String, String> extensions;

    TiledFileForm(String map, String tileset, String template) {
        extensions = Map.of("map", map, "tileset", tileset, "template", template);
    }

    /** Returns the extension, with its dot, of a {@code map}, a {@code tileset} or a {@code template}. */
    public String extension(String type) {
        return extensions.get(type);
    }

    /** Encodes a map, a tileset or a template. */
    public byte[] encode(Map<String, Object> json) {
        return this == TMX ? TiledXmlWriter.write(json) : JsonText.file(json);
    }
}
