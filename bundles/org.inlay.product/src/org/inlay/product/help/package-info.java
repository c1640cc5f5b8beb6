/** Shows the manual, and the pages of plug-ins, in the user's browser. */
package org.inlay.product.help;
