/** Which tests ran, by Surefire's and Failsafe's reports. */
@NullMarked
package dev.fluxpoint.evidence.runs;

import org.jspecify.annotations.NullMarked;
