package org.inlay.assets.pack;

import java.util.List;
import java.util.Map;
import org.inlay.assets.PivotedImage;

/**
 * One asset as it goes into the pack.
 *
 * @param entry the asset's entry in the index, with a {@link PivotedImage} wherever an atlas position is to be filled
 *     in
 * @param pictures all images in the entry
 * @param files the asset's own files, by their path in the pack
 */
record PackedAsset(Map<String, Object> entry, List<PivotedImage> pictures, Map<String, byte[]> files) {}
