// The decisions of sdith/rtl: shallow pipelines, and no more work than the scheme needs.
// rtl-paper/sdith_design_pkg.sv explains them.
package sdith_design_pkg;

  function automatic int scale_cycles(bit prime);
    return prime ? 2 : 1;
  endfunction

  function automatic int multiplier_cycles(bit prime);
    return prime ? 3 : 2;
  endfunction

  localparam bit InterpolatesAllPoints = 1'b0;
  localparam bit FullEvaluates = 1'b0;
  localparam bit EnginesSideBySide = 1'b0;
  localparam int SpareTurns = 0;

endpackage
