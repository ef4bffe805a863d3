// The decisions of Deshpande, Howe, Szefer and Yue. A stated one is in their text or Table 2.
// An inferred one is our reading of the table named, so that table cannot confirm it.
// The other files of this folder hold three more.
package sdith_design_pkg;

  // Stated: a product in the base field takes 2 cycles.
  // verilator lint_off UNUSEDSIGNAL
  function automatic int scale_cycles(bit prime);
    return 2;
  endfunction
  // verilator lint_on UNUSEDSIGNAL

  // Stated: a product in the extension field takes 3 cycles over GF(256) and 13 over GF(251).
  function automatic int multiplier_cycles(bit prime);
    return prime ? 13 : 3;
  endfunction

  // Inferred from Table 5: ComputeS sums over all m / d points, not only the w / d non-zero ones.
  localparam bit InterpolatesAllPoints = 1'b1;

  // Inferred from Table 9: every Evaluate takes m / d coefficients, and each party evaluates F.
  localparam bit FullEvaluates = 1'b1;

  // Inferred from Table 9: each chunk has an Evaluate, and the syndrome is computed meanwhile.
  localparam bit EnginesSideBySide = 1'b1;

  // Inferred from Tables 7 and 9: a step of Evaluate takes at least t + 1 cycles.
  localparam int SpareTurns = 1;

endpackage
