// Pinned runs: other scenarios, kept beside the slide's own for comparison.
#include "lesson/features/built_in.h"
#include "lesson/slide_json.h"

#include <QJsonArray>

namespace arcwise {

namespace {

class PinsFeature : public Feature {
public:
    QString name() const override { return Tr::tr("the pinned runs"); }
    bool isOn(const Slide& slide) const override { return !slide.pins.isEmpty(); }
    void copy(const Slide& from, Slide& to) const override { to.pins = from.pins; }
    QStringList keys() const override { return {"pins"}; }

    void read(const JsonCursor& json, Slide& slide) const override {
        for (const JsonCursor& pin : json["pins"].items(kMostPins)) {
            pin.keys(scenarioKeys() << "label");
            slide.pins << Pin{scenarioFrom(pin, &slide.model()), pin["label"].text()};
            if (slide.pins.last().scenario.model->spatial != slide.model().spatial)
                pin.fail(Tr::tr("a 2D run and a 3D run cannot share a stage."));
        }
    }

    void write(const Slide& slide, QJsonObject& json) const override {
        QJsonArray pins;
        for (const Pin& pin : slide.pins) {
            QJsonObject saved = scenarioJson(pin.scenario);
            saved["label"] = pin.label;
            pins << saved;
        }
        json["pins"] = pins;
    }

    std::optional<Hideable> hideable(const Slide& slide) const override {
        if (!isOn(slide))
            return {};
        return Hideable{{RevealItem::Kind::Pins}, Tr::tr("The pinned runs")};
    }
};

} // namespace

const Feature& pinsFeature() {
    static const PinsFeature feature;
    return feature;
}

} // namespace arcwise
