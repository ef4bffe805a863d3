// The decisions of sdith/rtl-fast: pipelines deep enough for 4 ns of logic, with registers where
// block RAMs and DSPs have their own. rtl-paper/sdith_design_pkg.sv explains the names.
package sdith_design_pkg;

  function automatic int scale_cycles(bit prime);
    return prime ? 4 : 2;
  endfunction

  function automatic int multiplier_cycles(bit prime);
    return prime ? 6 : 3;
  endfunction

  localparam bit InterpolatesAllPoints = 1'b0;
  localparam bit FullEvaluates = 1'b0;
  localparam bit EnginesSideBySide = 1'b0;
  localparam int SpareTurns = 0;

endpackage
