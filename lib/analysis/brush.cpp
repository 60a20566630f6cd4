#include "analysis/brush.h"

#include "core/random.h"
#include "core/tr.h"
#include "models/registry.h"

namespace arcwise {

std::vector<Parameter> brushParameters() {
    return {{{"strength", "", Unit::None, Tr::tr("Strength"), Hue::Force}, 1, {0.05, 10}, {0.1, 4}},
            {{"spread", "", Unit::None, Tr::tr("Spread"), Hue::Velocity}, 0.5, {0, 2}, {0, 1}},
            {{"rate", "", Unit::PerSecond, Tr::tr("Rate"), Hue::Velocity}, 60, {1, 2000}, {10, 1000}, true},
            {{"life", "", Unit::Second, Tr::tr("Life"), Hue::Velocity}, 2.5, {0.1, 10}, {0.5, 8}},
            {{"width", "", Unit::None, Tr::tr("Width"), Hue::Velocity}, 1.5, {0.5, 12}, {0.5, 6}},
            {{"colour", "", Unit::Degree, Tr::tr("Colour"), Hue::Angle}, 210, {0, 360}, {0, 360}},
            {{"seed", "", Unit::None, Tr::tr("Seed"), Hue::Velocity}, 1, {0, 1e9}, {0, 1000}}};
}

std::vector<const Model*> brushModels() {
    return {*findModel("drag"), *findModel("central"), *findModel("orbit"), *findModel("oscillator")};
}

bool usesCentre(const Model& model) {
    return model.id == "central" || model.id == "orbit";
}

Particle particleOf(const BrushStroke& stroke, int index) {
    const Values& settings = stroke.settings;
    const auto seed = static_cast<std::uint64_t>(settings[BrushSeed]);
    Random random((seed * 1024 + static_cast<std::uint64_t>(stroke.number)) * 65536 +
                  static_cast<std::uint64_t>(index));
    const double strength = settings[BrushStrength];
    const double spread = settings[BrushSpread];
    const auto around = [&](double middle) { return middle * std::exp(spread * random.between(-0.8, 0.8)); };
    const Vec3 source = stroke.sources[index];
    const Vec3 start = source - stroke.centre;
    Scenario scenario = defaultScenario(*stroke.model).with("duration", settings[BrushLife]);
    const auto set = [&](const char* id, double value) { scenario = scenario.with(id, roundedToFigures(value, 4)); };
    if (usesCentre(*stroke.model)) {
        set("x0", length(start) < 0.01 ? 0.01 : start.x);
        set("y0", start.y);
    }
    if (stroke.model->id == "drag") {
        // A landing level that nothing can reach is no ground at all.
        set("landing_height", 1e9);
        set("gravity", 3);
        set("diameter", 0.55 * std::sqrt(strength));
        set("speed", around(6));
        set("angle", random.between(-180, 180));
    } else if (stroke.model->id == "central") {
        set("force", 8 * strength);
        set("speed", around(3));
        set("angle", random.between(-180, 180));
    } else if (stroke.model->id == "orbit") {
        const double gm = 60 * strength;
        const double side = random.below(2) == 0 ? 90 : -90;
        set("gm", gm);
        set("surface", 1);
        set("speed", around(0.8) * std::sqrt(gm / std::max(0.5, length(start))));
        set("angle", atan2Degrees(start.y, start.x) + side + std::min(1.0, spread) * random.between(-29.9, 29.9));
    } else {
        set("amplitude_x", 1.5 * strength);
        set("amplitude_y", 1.5 * strength);
        set("omega_x", around(2) * (random.below(2) == 0 ? 1 : -1));
        set("omega_y", around(2) * (random.below(2) == 0 ? 1 : -1));
    }
    return {scenario, usesCentre(*stroke.model) ? stroke.centre : source,
            std::fmod(settings[BrushColour] + 360 + random.between(-25, 25), 360)};
}

Points trailOf(const Particle& particle) {
    const Expected<Run> run = solve(particle.scenario);
    Points trail;
    if (!run)
        return trail;
    const int pieces =
        static_cast<int>(std::clamp(run->motion.duration * std::max(30.0, 30 / run->motion.cycle), 8.0, 400.0));
    trail.reserve(pieces + 1);
    for (int i = 0; i <= pieces; ++i)
        trail.push_back(particle.origin + run->motion.at(run->motion.duration * i / pieces).position);
    return trail;
}

} // namespace arcwise
