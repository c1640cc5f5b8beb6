/**
 * Tests of assets, the pack and atlases. The pack is read back by the example in {@code examples/pack-reader}, which is
 * compiled in.
 */
package org.inlay.assets.tests;
