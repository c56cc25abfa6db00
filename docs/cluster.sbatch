#!/bin/bash
# sbatch cluster.sbatch DB --count N [RECIPE]: each task of the array builds one shard of DB.
# Submit it again to go on after a failure or the time limit.
#SBATCH --job-name=gridmill
#SBATCH --array=0-7
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=8
#SBATCH --mem=2G
#SBATCH --time=12:00:00

# At the time limit Slurm sends SIGTERM, and gridmill stores what it has finished.
exec gridmill build "$@" --shard auto --threads "$SLURM_CPUS_PER_TASK"
