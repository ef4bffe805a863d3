// Parameters, types, the buffer's map and modular arithmetic shared by the whole core.
package dilithium_pkg;

  localparam int unsigned Q = 2 ** 23 - 2 ** 13 + 1;
  localparam int unsigned Gamma2Small = (Q - 1) / 88;
  localparam int unsigned Gamma2Large = (Q - 1) / 32;

  typedef logic [22:0] coeff_t;  // in [0, q) unless a comment says otherwise
  typedef coeff_t [3:0] group_t;  // four consecutive coefficients
  typedef logic signed [23:0] centred_t;
  typedef logic [63:0] word_t;
  typedef logic [9:0] address_t;  // of a word in the buffer
  typedef logic [19:0] field_t;  // a coefficient as it is packed

  typedef struct packed {
    logic     valid;
    address_t address;
    word_t    data;
  } write_t;

  // The buffer holds every byte string. Areas that overlap are never live together.
  localparam address_t RhoAddress = 0;
  localparam address_t KeyAddress = 4;
  localparam address_t TrAddress = 8;
  localparam address_t MuAddress = 16;
  localparam address_t SigmaAddress = 24;  // also the mask's seed
  localparam address_t RandomAddress = 32;
  localparam address_t HighAddress = 64;  // t1 (320 words at most), later w1 (128)
  localparam address_t MaskAddress = 192;  // two polynomials of y, 80 words each
  localparam address_t S1Address = 384;  // s1 then s2: 180 words at most
  localparam address_t ZAddress = 392;  // the commitment ends here, and the hints follow z
  localparam address_t T0Address = 576;  // in the upper bank, so that t1 can be written with it
  localparam address_t HintBitsAddress = 992;

  typedef enum logic [1:0] {
    Level2,
    Level3,
    Level5
  } level_e;

  // FIPS 204, Table 1, and what follows from it.
  typedef struct packed {
    logic [3:0]  k;
    logic [2:0]  l;
    logic [2:0]  eta;
    logic [5:0]  tau;
    logic [6:0]  omega;
    logic [7:0]  beta;
    logic [19:0] gamma1;
    logic [17:0] gamma2;
    logic [19:0] z_bound;
    logic [17:0] low_bound;
    logic [5:0]  last_high;       // the largest high part
    logic [4:0]  eta_bits;
    logic [4:0]  z_bits;
    logic [4:0]  w1_bits;
    address_t    t1_words;
    address_t    t0_words;
    address_t    w1_words;
    address_t    secret_words;
    address_t    hint_words;
    address_t    response_words;  // z and the hints
    logic [12:0] response_bytes;
    address_t    s2_address;
    address_t    hint_address;
  } params_t;

  // The standard's bitlen. Vivado may refuse $clog2 in a function that returns a struct.
  function automatic int bit_length(int value);
    int length;
    for (length = 0; value >> length != 0;) length++;
    return length;
  endfunction

  function automatic params_t derive(int k, int l, int eta, int tau, int omega, int gamma1,
                                     int gamma2);
    params_t p;
    int eta_bits, z_bits, w1_bits;
    eta_bits         = bit_length(2 * eta);
    z_bits           = bit_length(2 * gamma1 - 1);
    w1_bits          = bit_length((Q - 1) / (2 * gamma2) - 1);
    p.k              = 4'(k);
    p.l              = 3'(l);
    p.eta            = 3'(eta);
    p.tau            = 6'(tau);
    p.omega          = 7'(omega);
    p.beta           = 8'(tau * eta);
    p.gamma1         = 20'(gamma1);
    p.gamma2         = 18'(gamma2);
    p.z_bound        = 20'(gamma1 - tau * eta);
    p.low_bound      = 18'(gamma2 - tau * eta);
    p.last_high      = 6'((Q - 1) / (2 * gamma2) - 1);
    p.eta_bits       = 5'(eta_bits);
    p.z_bits         = 5'(z_bits);
    p.w1_bits        = 5'(w1_bits);
    p.t1_words       = 10'(4 * k * 10);
    p.t0_words       = 10'(4 * k * 13);
    p.w1_words       = 10'(4 * k * w1_bits);
    p.secret_words   = 10'(4 * (l + k) * eta_bits);
    p.hint_words     = 10'((omega + k + 7) / 8);
    p.response_words = 10'(4 * l * z_bits + (omega + k + 7) / 8);
    p.response_bytes = 13'(32 * l * z_bits + omega + k);
    p.s2_address     = S1Address + 10'(4 * l * eta_bits);
    p.hint_address   = ZAddress + 10'(4 * l * z_bits);
    return p;
  endfunction

  localparam params_t Params2 = derive(4, 4, 2, 39, 80, 2 ** 17, Gamma2Small);
  localparam params_t Params3 = derive(6, 5, 4, 49, 55, 2 ** 19, Gamma2Large);
  localparam params_t Params5 = derive(8, 7, 2, 60, 75, 2 ** 19, Gamma2Large);

  function automatic params_t params_of(level_e level);
    return level == Level2 ? Params2 : level == Level3 ? Params3 : Params5;
  endfunction

  localparam int unsigned ButterflyCycles = 7;
  localparam int unsigned UnpackCycles = 4;  // also how far the NTT announces its output

  // A polynomial streams through in 256 consecutive cycles. In the NTT domain position p holds
  // entry p; outside it, coefficient p / 2 + 128 (p mod 2), as the outermost layer pairs them.
  typedef struct packed {
    logic       valid;
    logic [7:0] position;
  } tick_t;

  // One polynomial's way through the NTT. ^ marks the NTT domain.
  typedef enum logic [3:0] {
    JobKeyS1,      // s1 -> key memory
    JobKeyS2,      // s2 -> key memory
    JobKeyT0,      // t0 -> key memory
    JobKeyT1,      // -t1 2^13 -> key memory
    JobSecret,     // s1 -> vector memory
    JobMask,       // y -> vector memory
    JobResponse,   // z -> norm check, vector memory
    JobChallenge,  // c -> challenge memory
    JobPublic,     // A^ s1^ -> add s2 -> t1, t0
    JobCommit,     // A^ y^ -> w1, w0
    JobRecover,    // A^ z^ - c^ t1^ 2^13 -> UseHint -> w1
    JobLow,        // c^ s2^ -> w0 - c s2, norm check
    JobZ,          // y^ + c^ s1^ -> z, norm check
    JobHint        // c^ t0^ -> norm check, MakeHint
  } job_e;

  function automatic logic is_inverse(job_e job);
    return job >= JobPublic;
  endfunction

  typedef struct packed {
    logic       valid;
    job_e       job;
    logic [2:0] index;     // of the polynomial in its vector
    logic [7:0] position;
  } beat_t;

  typedef enum logic [1:0] {
    MemoryKey,
    MemoryChallenge,
    MemoryVector,
    MemoryProduct
  } memory_e;

  // The key memory has eight slots each for s1, s2 (or t1) and t0.
  function automatic logic [4:0] key_slot(job_e job, logic [2:0] index);
    unique case (job)
      JobKeyS1, JobZ:    return {2'd0, index};
      JobKeyT0, JobHint: return {2'd2, index};
      default:           return {2'd1, index};
    endcase
  endfunction

  // Where half number `half` of a packed vector starts: 128 coefficients fill 2 `bits` words.
  // Shifts and adds, since a product would claim a DSP.
  function automatic address_t half_address(address_t base, logic [4:0] bits, logic [4:0] half);
    address_t address = base;
    for (int i = 0; i < 5; i++) address += half[i] ? address_t'(bits) << (i + 1) : '0;
    return address;
  endfunction

  // For x in [-q, q).
  function automatic coeff_t canonical(centred_t x);
    return x[22:0] + (x[23] ? coeff_t'(Q) : '0);
  endfunction

  function automatic coeff_t sub_mod(coeff_t a, coeff_t b);
    return canonical({1'b0, a} - {1'b0, b});
  endfunction

  function automatic coeff_t add_mod(coeff_t a, coeff_t b);
    logic [23:0] sum = {1'b0, a} + {1'b0, b};
    logic [23:0] less = sum - 24'(Q);
    return 23'(less[23] ? sum : less);
  endfunction

  // 1 / 256 = -(q - 1) / 256 = 2^5 - 2^15 (mod q), so the low byte folds down without a multiplier.
  function automatic coeff_t divide_by_256(coeff_t x);
    coeff_t low = 23'(x[7:0]);
    // As x < q, the sum is negative whenever the low byte is not zero.
    return 23'(x[22:8]) + (low << 5) - (low << 15) + (low == '0 ? '0 : coeff_t'(Q));
  endfunction

  // zeta^rev(index) with zeta = 1753, as in FIPS 204, Appendix B.
  function automatic coeff_t twiddle_of(logic [7:0] index);
    logic [63:0] power = 1;
    for (int i = 0; i < 8; i++) power = power * power % 64'(Q) * (index[i] ? 1753 : 1) % 64'(Q);
    return coeff_t'(power);
  endfunction

endpackage
