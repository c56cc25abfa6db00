// What lets a test call `mpirun` as a user on a cluster would.
#pragma once

namespace gridmill::testing {

// The start of a script. Any user may then start any number of ranks, on this machine alone.
inline constexpr const char* kLocalMpi = R"(
    export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
    export OMPI_MCA_rmaps_base_oversubscribe=1 OMPI_MCA_plm=isolated OMPI_MCA_oob_tcp_if_include=lo
    export HWLOC_COMPONENTS=-gl TMPDIR=$PWD
    unset "${!SLURM_@}"
)";

}  // namespace gridmill::testing
