// The equations of a body that moves freely under gravity.
#pragma once

#include "solution/subject.h"

namespace arcwise::solution {

bool isFreeFlight(const Run& run);

/// Adds the rules for each of the subject's instants, so all of those must exist first.
class Flight {
public:
    explicit Flight(Subject& subject);

    /// The id of the rule that quotes a standard result.
    static QString standardRuleId(const QString& result) { return "standard:" + result; }
    /// Adds the rules for the meeting with a second body.
    void meet(const Flight& other);

private:
    /// One flight between impacts.
    struct Leg {
        Expr y;
        Expr uy;
        /// Since the leg began.
        Expr time;
        double start = 0;
    };
    enum class Formula { WithoutS, WithoutV, WithoutT, WithoutA, WithoutU };

    bool isGiven(const Expr& expr) const { return m_subject.equations().isGiven(expr); }
    const WorkingStyle& style() const { return m_subject.equations().format().style; }
    bool usesVectors() const { return style().usesVectors(); }
    QString letterFor(const QString& symbol) const { return m_subject.equations().format().letter(symbol); }
    Expr channel(Instant& at, Role role) { return m_subject.channel(at, role); }
    /// From the launch point.
    Expr across(Instant& at) { return channel(at, Role::X) - (at.fromLaunch ? Expr(0) : m_x0); }
    Expr up(Instant& at) { return channel(at, Role::Y) - m_y0; }

    // flight.cpp
    Expr resolve(Axis axis);
    bool prefersDownwards();
    void addInstant(Instant& at);
    void addVelocity(Instant& at);
    /// `angle` is measured from the direction in which `horizontal` is positive.
    void addDirection(Instant& at, const Expr& angle, const Expr& horizontal);
    void addEnergies(Instant& at);
    void addLanding(Instant& landing);
    void addApex();
    void addSlope(Instant& landing);

    // flight_axes.cpp
    void addHorizontal(Instant& at);
    void addVertical(Instant& at, const Leg& leg);
    Expr verticalVelocity(Instant& at);
    /// `values` are those of s (or y), y₀, u, v, a (or g) and t, with the letters that stand for them.
    Rule constantAcceleration(Formula formula, const std::array<Rule::Known, 6>& values, bool withG) const;
    /// Replaces the rule's list and formula with vectors, and equates one component.
    void inVectors(Rule& rule, Axis axis, bool ofVelocity, const Leg& leg) const;

    // flight_results.cpp
    void addTrajectory(Instant& at);
    void addTwoPoints(Instant& first, Instant& second);
    void addStandardResults();
    void addExtremes(const Goal& goal);
    void addShape(const Goal& goal);
    /// The equation of the trajectory through a point, as a quadratic in tan θ.
    Rule::Statement quadraticInTangent(const Expr& x, const Expr& y) const;

    // flight_geometry.cpp
    /// The distance from the launch point, the radius of curvature and the angular momentum.
    void addGeometry(Instant& at);
    /// The same equation, with each quantity of the instant written in terms of its time.
    void addInTermsOfTime(Instant& at, const QString& id, const Sides& sides, const QString& reason);

    // flight_bounces.cpp
    /// The number of bounces before the instant.
    size_t bouncesBefore(const Instant& at) const;
    /// A plain 1 if a bounce does not slow the motion along the ground.
    Expr keptAlong();
    Expr horizontalVelocity(const Instant& at);
    void addBounces();
    void addAfterBounce(Instant& at);

    Subject& m_subject;
    Expr m_speed = m_subject.term(Role::LaunchSpeed);
    Expr m_angle = m_subject.parameter(Role::LaunchAngle);
    Expr m_g = m_subject.term(Role::Gravity);
    Expr m_x0 = m_subject.term(Role::StartX);
    Expr m_y0 = m_subject.term(Role::StartY);
    Expr m_ground = m_subject.term(Role::GroundLevel);
    Expr m_slope = m_subject.term(Role::GroundSlope);
    /// The components of the initial velocity, with the launcher's own.
    Expr m_ux = resolve(Axis::Horizontal);
    Expr m_uy = resolve(Axis::Vertical);
    /// The launcher is at rest, so the launch speed and angle are those of the initial velocity.
    bool m_fromRest = false;
    /// The launch and the landing are on one level.
    bool m_level = false;
    bool m_downwards = false;
};

} // namespace arcwise::solution
