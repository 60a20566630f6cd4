// Something that a slide can have beside its model. One class saves, solves, hides and shows each.
#pragma once

#include "lesson/exhibit.h"
#include "lesson/json_cursor.h"

#include <QJsonObject>

namespace arcwise {

struct Solving {
    const Slide& slide;
    const Format& format;
    Effort effort;
    /// An earlier answer, to take from where the question is the same. May be null.
    const SolvedSlide* previous;
    SolvedSlide& solved;
    /// The slide's own scenario, or the answers that take its place.
    std::vector<Scenario> shown = {slide.scenario};
};

struct Showing {
    const Slide& slide;
    const SolvedSlide& solved;
    const Format& format;
    /// In the format's manner.
    Run run = solved.run().toldIn(format.manner);

    QString metres(double value) const { return format.fitted(value, Unit::Metre); }
    QString stated(const Quantity& quantity, double value) const {
        return plainSymbol(format.letter(quantity.symbol)) + " = " + format.fitted(value, quantity.unit);
    }
};

/// All that a feature has to show, answers included. The one filter decides how much of it is seen.
struct Contribution {
    enum class Steps { BeforeTheModels, InsteadOfTheModels, InsteadOfAll };

    std::vector<Reading> givens = {};
    /// Hidden with the path, but for what is marked as given.
    Scene scene = {};
    /// Stands at t = 0 while the path is hidden. It must own all that it uses.
    std::function<Scene(double t)> sceneAt = {};
    std::vector<LegendEntry> legend = {};
    /// Hidden with the path or the results, unless the slide lists them as hidden in their own right.
    std::vector<Chart> charts = {};
    /// Given points for the chart of a channel.
    std::function<std::optional<Series>(const Channel&)> pointsOn = {};
    /// Hidden with the results.
    std::vector<Finding> findings = {};
    Derivation derivation = {};
    Steps steps = Steps::BeforeTheModels;
    /// The feature's own item, which hides all of the above. The filter sets it.
    std::optional<RevealItem> hiddenBy = {};
    /// The times at which playing pauses. Hidden with the path.
    std::vector<double> stops = {};
    /// For the buttons that jump in time. Hidden with the results.
    std::vector<Event> events = {};
    /// A fitted curve for the chart of a channel. Hidden with that chart.
    std::function<std::optional<Series>(const Channel&)> fitOn = {};
    /// The run is not the fit, and is drawn so that nobody takes it for one.
    bool runIsAGuess = false;
};

/// Each function has a default that does nothing, so a feature overrides only what it needs.
class Feature {
public:
    struct Hideable {
        RevealItem item;
        QString label;
    };

    virtual ~Feature() = default;

    // What it keeps on a slide

    /// As a sentence would name it: "the wall".
    virtual QString name() const { return {}; }
    virtual bool isOn(const Slide& /*slide*/) const { return false; }
    /// Gives `to` what `from` has of it, which may be nothing.
    virtual void copy(const Slide& /*from*/, Slide& /*to*/) const {}
    /// The same on to another model. What then fails validation is left behind.
    virtual void carry(const Slide& from, Slide& to) const { copy(from, to); }
    /// Names what an edit has taken away of it.
    virtual QStringList losses(const Slide& before, const Slide& after) const {
        return isOn(before) && !isOn(after) ? QStringList{name()} : QStringList{};
    }
    /// Whether "Reset the values" takes it away.
    virtual bool goesWithTheValues() const { return false; }
    /// Returns whether the handle is one of its own.
    virtual bool drag(Slide& /*slide*/, const QString& /*handle*/, Vec3 /*point*/) const { return false; }

    // Its place in a slide's JSON. `read` is also its validation, since every edit is written and read back.

    virtual QStringList keys() const { return {}; }
    virtual void read(const JsonCursor& /*json*/, Slide& /*slide*/) const {}
    /// Called only where it is on.
    virtual void write(const Slide& /*slide*/, QJsonObject& /*json*/) const {}

    // Solving, which may run on another thread. What may be slow is left out under Effort::Quick.

    virtual bool affectsSolving() const { return true; }
    /// May change which scenarios are shown.
    virtual void pose(Solving& /*solving*/) const {}
    /// Once the runs are known.
    virtual void solve(Solving& /*solving*/) const {}

    // Showing

    /// What of it the teacher can hide, where it is on. An item of the kind Feature, with one of its keys as the id,
    /// hides all that it shows.
    virtual std::optional<Hideable> hideable(const Slide& /*slide*/) const { return {}; }
    /// The ids of the charts that it may add, which can then be hidden, locked and sketched on.
    virtual QStringList chartIds() const { return {}; }
    virtual void show(const Showing& /*showing*/, Contribution& /*out*/) const {}
};

/// A feature that is kept in one optional field of the slide.
template <auto Field>
class FieldFeature : public Feature {
public:
    bool isOn(const Slide& slide) const override { return (slide.*Field).has_value(); }
    void copy(const Slide& from, Slide& to) const override { to.*Field = from.*Field; }
};

/// A feature that is kept among the slide's parts.
template <typename Part>
class PartFeature : public Feature {
public:
    bool isOn(const Slide& slide) const override { return slide.parts.find<Part>() != nullptr; }

    void copy(const Slide& from, Slide& to) const override {
        if (const Part* part = from.parts.find<Part>())
            to.parts.set(*part);
        else
            to.parts.remove<Part>();
    }
};

/// In the order in which they are solved and shown.
const std::vector<const Feature*>& features();
/// For a program with features of its own. Call it before any slide is used, with one that lives to the end.
void addFeature(const Feature& feature);

/// The names of what `before` has and `after` lacks.
QStringList featuresLost(const Slide& before, const Slide& after);
/// Whether the two differ only in what solving does not read.
bool solvesAlike(Slide slide, const Slide& other);

} // namespace arcwise
