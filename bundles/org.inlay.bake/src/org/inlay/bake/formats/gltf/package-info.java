/** Reads glTF 2.0 with the JglTF library, after checking that the file is safe to hand to it. */
package org.inlay.bake.formats.gltf;
