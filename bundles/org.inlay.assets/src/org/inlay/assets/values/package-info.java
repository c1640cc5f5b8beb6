/** The values that the metamodel of assets spells in a form of its own. They use nothing else. */
package org.inlay.assets.values;
