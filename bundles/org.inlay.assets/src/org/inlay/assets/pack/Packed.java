package org.inlay.assets.pack;

import java.util.List;
import java.util.Map;
import org.inlay.assets.Picture;

/**
 * One asset as it goes into the pack.
 *
 * @param entry its part of the index, with a {@link Picture} in each place that the atlas will fill in
 * @param pictures all of those
 * @param files its own files, by their path in the pack
 */
record Packed(Map<String, Object> entry, List<Picture> pictures, Map<String, byte[]> files) {}
