# Stands in for `vivado` under tclsh. It logs each call to calls.txt beside itself, and its design
# needs STAND_IN_PERIOD ns. STAND_IN_FAULT names a way to fail.
proc setting {name default} {
    expr {[info exists ::env($name)] ? $::env($name) : $default}
}
proc write_file {path text {mode w}} {
    set channel [open $path $mode]
    fconfigure $channel -encoding utf-8
    puts $channel $text
    close $channel
}
proc option {arguments name} {
    lindex $arguments [expr {[lsearch -exact $arguments $name] + 1}]
}
proc command {name body} {
    proc $name args "write_file \$::calls \[join \[list $name {*}\$args\] \\t\] a\n$body"
}
proc fail_if {fault message} {
    if {$::fault eq $fault} {
        puts $message
        error "the command failed"
    }
}
proc header {} {
    return "| Tool Version : Vivado v.0.0 (lin64)\n| Design : $::top\n| Device : $::part\n"
}

if {$argv eq "-version"} {
    puts "vivado v0.0-stand-in (64-bit)"
    exit 0
}
set calls [file join [file dirname [info script]] calls.txt]
set fault [setting STAND_IN_FAULT none]
if {$fault eq "no-launch"} {
    puts "ERROR: Vivado Design Suite cannot be launched because a valid license was not found."
    exit 42
}

command get_parts {
    lsearch -all -inline -glob {
        xc7a200tsbg484-3 xc7a200tfbg484-3 xc7a200tfbg484-1 xc7z020clg484-1 xc7z020clg400-1
    } [lindex $args end]
}
command get_ports {return $args}
command create_clock {set ::period [option $args -period]}
command set_property {}
command read_verilog {foreach path [lindex $args end] {close [open $path]}}
command read_xdc {source [lindex $args end]}
command synth_design {
    fail_if licence {ERROR: [Common 17-345] A valid license was not found for feature 'Synthesis'}
    fail_if syntax {ERROR: [Synth 8-2715] syntax error near end [hdl/toy_core.sv:3]}
    if {$::fault eq "critical"} {
        puts "CRITICAL WARNING: \[Synth 8-6859\] multi-driven net on pin Q \[[pwd]/hdl/a.sv:3\]"
    }
    set ::top [option $args -top]
    set ::part [option $args -part]
}
command opt_design {}
command place_design {fail_if too-big {ERROR: [DRC UTLZ-1] Resource utilization: over-utilized}}
command phys_opt_design {}
command route_design {
    switch $::fault {
        killed {exec kill -KILL [pid]}
        killed-under-wrapper {exit 137}
        silent-exit {exit 0}
        endless {after 60000}
    }
}
command report_route_status {
    write_file [option $args -file] "
        # of routable nets........ : 100 :
        # of fully routed nets.... : [expr {$::fault eq "unrouted" ? 97 : 100}] :
        # of nets with routing errors.. : 0 :"
}
command report_utilization {
    set rule +------+------+
    set rows "| Slice LUTs | 700 |\n| Slice Registers | 400 |\n| Slice | 250 |\n"
    append rows "| Block RAM Tile | 1.5 |\n| DSPs | 2 |"
    if {$::fault ne "no-report"} {
        write_file [option $args -file] "[header]$rule\n| Site Type | Used |\n$rule\n$rows\n$rule"
    }
}
command report_timing_summary {
    set setup [format %.3f [expr {$::period - [setting STAND_IN_PERIOD 4]}]]
    if {$::fault eq "unconstrained"} {
        set setup inf
    }
    set hold [expr {$::fault eq "hold" ? -0.02 : 0.05}]
    write_file [option $args -file] "[header]| Design Timing Summary
        WNS(ns)  WHS(ns)  WPWS(ns)
        $setup  $hold  [expr {$::period - 1}]\n| Clock Summary
        Clock  Waveform(ns)  Period(ns)
        clk  {0.000 1.000}  $::period\n| Intra Clock Table"
}

source [option $argv -source]
