<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="13" failures="1" errors="0" time="0.001" name="nqueens">
  <testsuite tests="13" failures="1" errors="0" time="0.001" name="wrong.py:solve" skipped="5">
    <properties>
      <property name="verdict" value="fails" />
      <property name="task" value="all" />
      <property name="sizes" value="4" />
      <property name="notation" value="vector,0-based" />
      <property name="skipped_sizes" value="" />
      <property name="spec_version" value="1.0" />
      <property name="seed" value="0" />
    </properties>
    <testcase classname="wrong.py:solve" name="solver-finishes" time="0" />
    <testcase classname="wrong.py:solve" name="solver-exits-cleanly" time="0" />
    <testcase classname="wrong.py:solve" name="solver-within-limits" time="0" />
    <testcase classname="wrong.py:solve" name="size-accepted" time="0" />
    <testcase classname="wrong.py:solve" name="output-accounted-for" time="0" />
    <testcase classname="wrong.py:solve" name="boards-well-formed" time="0" />
    <testcase classname="wrong.py:solve" name="queens-do-not-attack" time="0">
      <failure message="n=4: board 2: the queens in rows 2 and 3 share a diagonal (5 such boards)">n=4: board 2: the queens in rows 2 and 3 share a diagonal (5 such boards)

board 2
    1  2  3  4
 1  .  Q  .  .
 2  .  .  . [Q]
 3  .  . [Q] .
 4  Q  .  .  .

likely cause: Only one of the two diagonals is checked.
reproduce: nqueens certify --task all --sizes 4 wrong.py:solve</failure>
    </testcase>
    <testcase classname="wrong.py:solve" name="no-solution-repeats" time="0" />
    <testcase classname="wrong.py:solve" name="no-solution-missing" time="0">
      <skipped message="untested" />
    </testcase>
    <testcase classname="wrong.py:solve" name="total-is-right" time="0">
      <skipped message="untested" />
    </testcase>
    <testcase classname="wrong.py:solve" name="closed-under-symmetry" time="0">
      <skipped message="untested" />
    </testcase>
    <testcase classname="wrong.py:solve" name="independent-of-earlier-calls" time="0">
      <skipped message="untested" />
    </testcase>
    <testcase classname="wrong.py:solve" name="returned-answer-stays-put" time="0">
      <skipped message="untested" />
    </testcase>
    <system-out>not tested: any other size
not tested: the order of the boards (--order lex)
not tested: repeated calls
not tested: that it computes: a lookup table would pass (--task blocked defeats one)</system-out>
  </testsuite>
</testsuites>
