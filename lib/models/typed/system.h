// Typed equations: read, put in order, and made ready to run.
#pragma once

#include "algebra/reading.h"
#include "algebra/tape.h"
#include "model/scenario.h"

#include <array>

namespace arcwise::typed {

enum class Form {
    Timed, ///< x, y and z in terms of t
    Graph, ///< y in terms of x, which grows steadily
    Force, ///< The accelerations
};

struct Definition {
    Quantity name;
    Expr right = 0;
    /// Among the lines typed. -1 for one that goes without saying.
    int line = -1;
};

struct System {
    Form form = Form::Timed;
    bool spatial = false;
    /// Each after those that it uses.
    std::vector<Definition> definitions = {};
    /// What has no definition, in the order of first use. These are the model's first parameters.
    std::vector<Quantity> letters = {};
    Tape tape = {};

    size_t dimensions() const { return spatial ? 3 : 2; }
    /// The slots of x, y and z, with "v" of vx, vy and vz, with "v" and "0" of vx0 and so on.
    std::array<int, 3> slotsOf(const QString& prefix = {}, const QString& suffix = {}) const;
    /// The tape's values with all worked out that does not vary.
    std::vector<double> prepared(const Values& values) const;
};

enum ResultIndex { EndTime = 9, EndX, EndY, ResultCount };
/// The parameters after the letters.
enum Setting { Duration, Ground, Mass };

Expected<System> readSystem(const QStringList& lines);
/// One for each line that is not blank.
std::vector<Expected<Definition>> readDefinitions(const QStringList& lines);
Motion motionOf(const std::shared_ptr<const System>& system, const Values& values);
Derivation derive(const std::shared_ptr<const System>& system, const Run& run);

} // namespace arcwise::typed
