// Something that a slide can have beside its model. One class saves, solves, hides and shows each.
#pragma once

#include "lesson/slide/contribution.h"
#include "lesson/slide/json_cursor.h"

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

/// Each function has a default that does nothing, so a feature overrides only what it needs.
class Feature {
public:
    struct Hideable {
        RevealItem item;
        QString label;
    };

    /// What becomes of it when the slide is set as homework.
    enum class InHomework {
        LeftOut, ///< So that a new feature cannot give anything away
        Shown,
        Marked, ///< It states the question or decides the answer, so a hand-in carries it too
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
    virtual InHomework inHomework(const Slide& /*slide*/) const { return InHomework::LeftOut; }
    /// What a question's text can cite of it, and where it is on, the value of one of those.
    virtual std::vector<Quantity> quantities(const Model& /*model*/) const { return {}; }
    virtual double valueOf(const Slide& /*slide*/, const QString& /*id*/) const { return 0; }
    /// Returns whether the handle is one of its own.
    virtual bool drag(Slide& /*slide*/, const QString& /*handle*/, Vec3 /*point*/) const { return false; }

    // Its place in a slide's JSON. `read` is also its validation, since every edit is written and read back.

    virtual QStringList keys() const { return {}; }
    virtual void read(const JsonCursor& /*json*/, Slide& /*slide*/) const {}
    /// Called only where it is on.
    virtual void write(const Slide& /*slide*/, QJsonObject& /*json*/) const {}

    // Solving, which may run on another thread. What may be slow is left out under Effort::Quick.

    virtual bool affectsSolving() const { return true; }
    /// The parameters that it solves for.
    virtual QStringList unknowns(const Slide& /*slide*/) const { return {}; }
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

/// A feature that keeps a `Part` on the slide.
template <typename Part>
class PartFeature : public Feature {
public:
    bool isOn(const Slide& slide) const override { return slide.part<Part>().has_value(); }
    void copy(const Slide& from, Slide& to) const override { to.part<Part>() = from.part<Part>(); }
};

/// A feature whose `Part` is saved as one object, under one key of the slide's JSON.
template <typename Part>
class KeyedFeature : public PartFeature<Part> {
public:
    QStringList keys() const final { return {key()}; }
    void read(const JsonCursor& json, Slide& slide) const final {
        if (const JsonCursor saved = json[key()])
            slide.part<Part>() = fromJson(saved, slide);
    }
    void write(const Slide& slide, QJsonObject& json) const final { json[key()] = toJson(*slide.part<Part>()); }
    void show(const Showing& showing, Contribution& out) const override {
        if (const std::optional<Part>& part = showing.slide.part<Part>())
            showPart(*part, showing, out);
    }

    virtual QString key() const = 0;
    virtual Part fromJson(const JsonCursor& json, const Slide& slide) const = 0;
    virtual QJsonObject toJson(const Part& part) const = 0;
    /// Called only when the feature is on.
    virtual void showPart(const Part& /*part*/, const Showing& /*showing*/, Contribution& /*out*/) const {}
};

/// In the order in which they are solved and shown.
const std::vector<const Feature*>& features();
/// Call it to initialise a constant in the feature's own file. Features are solved and shown by ascending `order`.
bool addFeature(int order, std::unique_ptr<const Feature> feature);
template <typename Kind>
bool addFeature(int order) {
    return addFeature(order, std::make_unique<Kind>());
}

/// The names of the pins and features that `before` has and `after` lacks.
QStringList featureLosses(const Slide& before, const Slide& after);
/// The same with the settings that an edit of something else can remove.
QStringList allLosses(const Slide& before, const Slide& after);
/// Whether the two differ only in what solving does not read.
bool solvesAlike(Slide slide, const Slide& other);

} // namespace arcwise
