#include "compiler/memory/injector.h"

#include <algorithm>

namespace stagescope {

Injector::Injector(Rewriter& edit, Trials& trials)
    : edit_(edit), trials_(trials), limits_(edit.graph().stageIdLimit()) {}

bool Injector::mustFail(StageRef host, StageRef guest) {
    const auto waitsTooLong = [&](StageRef waiting, StageRef partner) {
        if (!limitOf(waiting))
            return false;
        const Trials::Place limit = trials_.placeOf(limitOf(waiting));
        return limit < trials_.placeOf(partner) && limit < placeOfPair(host, guest);
    };
    return waitsTooLong(host, guest) || waitsTooLong(guest, host);
}

bool Injector::tryInjection(StageRef host, StageRef guest) {
    ++trialCount_;
    latest_ = {};
    inject(host, guest);
    if (const auto shortage = trials_.shortage()) {
        const bool isBeforePair = trials_.placeOf(shortage->stage) < trials_.placeOf(host);
        part(host);
        if (isBeforePair) {
            learn(host, guest, shortage->stage);
            learn(guest, host, shortage->stage);
        }
        return false;
    }
    limitOf(host) = limitOf(guest) = {};
    std::erase_if(limited_, [&](StageRef stage) { return !limitOf(stage); });
    if (!limited_.empty()) {
        // Only the order without the pair tells how much of it stays.
        part(host);
        forgetFrom(std::min({trials_.placeOf(host), trials_.placeOf(guest), trials_.placeOfPair(host, guest)}));
        inject(host, guest);
    }
    return true;
}

Trials::Place Injector::placeOfPair(StageRef host, StageRef guest) {
    const Stage& record = *guest.operator->();
    if (record.inputs.size() != 1 || !record.awaited.empty())
        return trials_.placeOfPair(host, guest);
    if (const StageId before = guest.graph().data(record.inputs[0])->producer;
        latest_.host != host || latest_.before != before)
        latest_ = {host, before, trials_.placeOfPair(host, guest)};
    return latest_.place;
}

void Injector::inject(StageRef host, StageRef guest) {
    trials_.willChange(host);
    edit_.inject(host, guest);
}

void Injector::part(StageRef host) {
    trials_.willChange(host);
    edit_.undoInjection(host);
}

void Injector::learn(StageRef waiting, StageRef partner, StageRef limit) {
    if (trials_.placeOf(limit) > trials_.placeOf(partner))
        return;
    if (!limitOf(waiting))
        limited_.push_back(waiting);
    limitOf(waiting) = limit;
}

void Injector::forgetFrom(Trials::Place place) {
    std::erase_if(limited_, [&](StageRef stage) {
        if (trials_.placeOf(limitOf(stage)) >= place)
            limitOf(stage) = {};
        return !limitOf(stage);
    });
}

} // namespace stagescope
