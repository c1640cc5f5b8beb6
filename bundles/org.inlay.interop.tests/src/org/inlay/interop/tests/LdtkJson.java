package org.inlay.interop.tests;

/** The parts of a small LDtk project, with single quotes for double ones. */
final class LdtkJson {
    static final String DEFINITIONS = """
   'defs': {'tilesets': [
     {'uid': 1, 'identifier': 'Rock', 'relPath': 'rock.png', 'tileGridSize': 8, 'customData': [{'tileId': 1, 'data': 'hp: 3'}],
      'enumTags': [{'enumValueId': 'Wet', 'tileIds': [1, 2]}]},
     {'uid': 2, 'identifier': 'Icons', 'relPath': null, 'embedAtlas': 'LdtkIcons', 'tileGridSize': 16}],
    'layers': [{'uid': 10, 'identifier': 'Ground', '__type': 'Tiles', 'gridSize': 8},
     {'uid': 11, 'identifier': 'Walls', '__type': 'IntGrid', 'gridSize': 8, 'intGridValuesGroups': [{'uid': 1, 'identifier': 'hard'}],
      'intGridValues': [{'value': 3, 'identifier': 'stone', 'color': '#FF0000', 'groupUid': 1}]},
     {'uid': 12, 'identifier': 'Things', '__type': 'Entities', 'gridSize': 8}],
    'entities': [{'uid': 20, 'identifier': 'Door', 'tileRenderMode': 'FitInside'}]}
   """;

    private LdtkJson() {}

    static String level(String name, String... layers) {
        return "{'identifier': '" + name + "', 'iid': 'i" + name
                + "', 'pxWid': 16, 'pxHei': 8, '__bgColor': '#102030', 'worldX': -32, 'layerInstances': ["
                + String.join(",", layers) + "]}";
    }

    static String ground(String... tiles) {
        return "{'layerDefUid': 10, '__tilesetDefUid': 1, 'gridTiles': [" + String.join(",", tiles) + "]}";
    }

    static String tile(int index, int x, String more) {
        return "{'px': [" + x + ",0], 'src': [" + 8 * index + ",0]" + more + "}";
    }

    static String walls(String more) {
        return "{'layerDefUid': 11, '__cWid': 2, '__cHei': 1, 'intGridCsv': [0,3]" + more + "}";
    }

    static String things(String... entities) {
        return "{'layerDefUid': 12, 'entityInstances': [" + String.join(",", entities) + "]}";
    }

    static String door(String iid, String more, String... fields) {
        return "{'__identifier': 'Door', 'defUid': 20, 'iid': '" + iid
                + "', 'px': [8,8], '__pivot': [0.5,1], 'width': 16, 'height': 8" + more + ", 'fieldInstances': ["
                + String.join(",", fields) + "]}";
    }

    static String field(String name, String type, String value) {
        return "{'__identifier': '" + name + "', '__type': '" + type + "', '__value': " + value + "}";
    }

    static String rectangle(int tileset, int x, int width) {
        return "{'tilesetUid': " + tileset + ", 'x': " + x + ", 'y': 0, 'w': " + width + ", 'h': 8}";
    }
}
