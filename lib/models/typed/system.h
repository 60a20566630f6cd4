// Typed equations: parsed, sorted by their dependencies, and compiled to a tape.
#pragma once

#include "algebra/reading.h"
#include "algebra/tape.h"
#include "algebra/vocabulary.h"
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
    /// The index of the typed line, or -1 for an implied definition.
    int line = -1;
};

struct System {
    Form form = Form::Timed;
    bool spatial = false;
    /// Each comes after the definitions that it uses.
    std::vector<Definition> definitions = {};
    /// The undefined symbols, in order of first use. These are the model's first parameters.
    std::vector<Quantity> letters = {};
    Tape tape = {};

    size_t dimensions() const { return spatial ? 3 : 2; }
    /// The tape slots of prefix + axis + suffix for each axis, such as vx0, vy0 and vz0. In 2D the last is -1.
    std::array<int, 3> slotsOf(const QString& prefix = {}, const QString& suffix = {}) const;
    /// The tape's values, with everything computed that stays constant during the motion.
    std::vector<double> prepared(const Values& values) const;
};

enum ResultIndex { EndTime = 9, EndX, EndY, ResultCount };
/// The parameters after the letters.
enum Setting { Duration, Ground, Mass };

/// A line whose right side has not been read yet.
struct TypedLine {
    Quantity name;
    QString right;
    int index = 0;
    /// The position of the right side in the line.
    int start = 0;
};

/// For lines that give the position vector r, and none of its components.
Expected<std::vector<Definition>> readVectorDefinitions(const std::vector<TypedLine>& lines,
                                                        const Vocabulary& vocabulary);
Expected<System> readSystem(const QStringList& lines);
/// One for each line that is not blank.
std::vector<Expected<Definition>> readDefinitions(const QStringList& lines);
Motion motionOf(const std::shared_ptr<const System>& system, const Values& values);
Derivation derive(const std::shared_ptr<const System>& system, const Run& run);

} // namespace arcwise::typed
