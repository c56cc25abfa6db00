// gridmill techniques: the rating ladder.
#include "solve/proof/glossary.h"
#include "tools/commands/commands.h"
#include "tools/io/output.h"

namespace gridmill {
namespace {

Schema technique_schema() {
  return {.columns = {{"technique"}, {"rating"}, {"max_rating"}, {"tier"}, {"description"}}};
}

ExitCode run_techniques(const Arguments& arguments) {
  RowWriter writer(arguments, technique_schema());
  for (Technique technique : TechniqueSet::all()) {
    const auto [lowest, highest] = ratings_of(technique);
    writer.write({technique, lowest, highest == kHighestRating ? Value() : highest, tier_of(lowest),
                  proof::idea_of(technique)});
  }
  writer.finish();
  return ExitCode::kDone;
}

}  // namespace

Command techniques_command() {
  return {.name = "techniques",
          .summary = "List the solving techniques and their ratings",
          .description =
              "They run from easiest to hardest, under the names that --requires takes. A step is "
              "rated from 'rating' to 'max_rating'; a chain has no upper limit, because its length "
              "adds to its rating. 'tier' is that of the lowest rating.",
          .options = output_options(technique_schema()),
          .examples = {{"gridmill techniques", "The whole ladder"},
                       {"gridmill techniques --format csv", "The same for a program"}},
          .run = run_techniques};
}

}  // namespace gridmill
