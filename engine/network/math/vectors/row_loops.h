#pragma once

// The loops that move rows. A file includes this once it has chosen its instructions and defined, for them, kLanes,
// Floats, Words, and load(), store(), loadFirst() and storeFirst() of float and Half.
namespace stagescope::math {
namespace {

[[gnu::always_inline]] inline Floats all(float value) {
    return value - Floats{};
}

template <std::size_t... Lane>
[[gnu::always_inline]] inline Floats evenLanes(Floats first, Floats second, std::index_sequence<Lane...> /*lanes*/) {
    return __builtin_shufflevector(first, second, (2 * Lane)...);
}

template <std::size_t... Lane>
[[gnu::always_inline]] inline Words laneNumbers(std::index_sequence<Lane...> /*lanes*/) {
    return Words{Lane...};
}

template <typename Value>
[[gnu::always_inline]] inline Value* rowOf(const Rows& rows, std::int64_t channel, std::int64_t row) {
    return reinterpret_cast<Value*>(rows.first) + channel * rows.channelStride + row * rows.rowStride;
}

/// `count` values that are `step` apart, and zeros after them. A Step of 0 stands for any.
template <int Step, typename Value>
[[gnu::always_inline]] inline Floats loadSpaced(const Value* from, std::int64_t step, int count) {
    if constexpr (Step == 1) {
        return count == kLanes ? load(from) : loadFirst(from, count);
    } else if constexpr (Step == 2) {
        const int span = 2 * count - 1;
        return evenLanes(span < kLanes ? loadFirst(from, span) : load(from),
                         span < kLanes ? Floats{} : loadFirst(from + kLanes, span - kLanes),
                         std::make_index_sequence<kLanes>());
    } else {
        Value values[kLanes] = {};
        for (int lane = 0; lane < count; ++lane)
            values[lane] = from[lane * step];
        return load(values);
    }
}

[[gnu::always_inline]] inline Words raisedBy(Words peaks, Floats values) {
    const Words magnitudes = (Words)values & 0x7fffffff;
    return magnitudes > peaks ? magnitudes : peaks;
}

template <int Step, typename Value>
void gatherRows(Gathering job) {
    const std::int64_t step = Step == 0 ? job.step : Step;
    const int rest = static_cast<int>(job.from.columns % kLanes);
    const std::int64_t whole = job.from.columns - rest;
    const Words isReal = laneNumbers(std::make_index_sequence<kLanes>()) < rest;
    for (std::int64_t channel = 0; channel < job.from.channels; ++channel) {
        Words peaks = {};
        for (std::int64_t row = 0; row < job.from.rows; ++row) {
            const Value* from = rowOf<Value>(job.from, channel, row);
            float* to = job.to.first + channel * job.to.channelStride + row * job.to.rowStride;
            for (std::int64_t column = 0; column < whole; column += kLanes) {
                const Floats values = loadSpaced<Step>(from + column * step, step, kLanes);
                peaks = raisedBy(peaks, values);
                store(to + column, values);
            }
            if (rest > 0) {
                const Floats values = loadSpaced<Step>(from + whole * step, step, rest);
                peaks = raisedBy(peaks, values);
                store(to + whole, isReal ? values : all(job.padding));
            }
        }
        if (job.peaks != nullptr)
            job.peaks[channel] = std::max(job.peaks[channel], largest(peaks));
    }
}

template <typename Value>
void gatherValues(const Gathering& job) {
    (job.step == 1 ? gatherRows<1, Value> : job.step == 2 ? gatherRows<2, Value> : gatherRows<0, Value>)(job);
}

inline void gather(const Gathering& job) {
    (job.from.halves ? gatherValues<Half> : gatherValues<float>)(job);
}

// NaN passes through these.
[[gnu::always_inline]] inline Floats atLeast(Floats values, float least) {
    return values < all(least) ? all(least) : values;
}

[[gnu::always_inline]] inline Floats clamped(Floats values, const Ending& how) {
    const Floats raised = atLeast(values, how.low);
    return all(how.high) < raised ? all(how.high) : raised;
}

[[gnu::always_inline]] inline Floats factorsFor(Floats values, const Ending& how) {
    return values < all(how.threshold) ? all(how.below) : all(how.above);
}

/// Towards zero, to FP16's 11 significant bits. The exponent is left as it is.
[[gnu::always_inline]] inline Floats truncated(Floats values) {
    return (Floats)((Words)values & ~0x1fff);
}

/// The same with FP16's subnormals, whose step is the last bit of 0.5. It needs the rounding "towards zero".
[[gnu::always_inline]] inline Floats truncatedToHalf(Floats values) {
    const Words signs = (Words)values & std::numeric_limits<std::int32_t>::min();
    const auto offsets = (Floats)(signs | (Words)all(0.5F));
    return (Floats)((Words)values ^ signs) < all(kHalfMinNormal) ? (values + offsets) - offsets : truncated(values);
}

/// `biased` are the sums with their bias.
template <bool Truncates>
[[gnu::always_inline]] inline Floats ended(Floats biased, const Ending& how, bool onlySelects) {
    if constexpr (Truncates) {
        const Floats cut = truncated(biased);
        const Floats activated = atLeast(truncatedToHalf(cut * how.scale), how.floor) * factorsFor(cut, how);
        // Truncating would only clear the sign of a zero.
        return clamped(onlySelects ? activated + 0.0F : truncatedToHalf(activated), how);
    } else {
        return clamped(atLeast(biased, how.floor) * factorsFor(biased, how) * how.scale + how.shift, how);
    }
}

template <bool Truncates, typename Value>
[[gnu::always_inline]] inline void finishFew(const float* sums, const float* addend, std::int64_t place, Value* to,
                                             int count, const Ending& how, bool onlySelects) {
    Floats biased = load(sums) + how.bias;
    if (addend != nullptr)
        biased += loadFirst(addend + place, count);
    storeFirst(to, ended<Truncates>(biased, how, onlySelects), count);
}

template <bool Truncates, typename Value>
void finishRows(Finishing job) {
    const std::int64_t columns = job.to.columns;
    for (std::int64_t channel = 0; channel < job.to.channels; ++channel) {
        const Ending how = job.endings != nullptr ? job.endings[channel] : Ending();
        const bool onlySelects = (how.below == 0 || how.below == 1) && how.above == 1;
        for (std::int64_t row = 0; row < job.to.rows; ++row) {
            const float* sums = job.from.first + channel * job.from.channelStride + row * job.from.rowStride;
            const std::int64_t start = channel * job.to.channelStride + row * job.to.rowStride;
            Value* to = reinterpret_cast<Value*>(job.to.first) + start;
            // A long row begins with so few values that no later vector straddles two lines of the cache.
            const auto lead = static_cast<int>(-(reinterpret_cast<std::uintptr_t>(to) / sizeof(Value)) % kLanes);
            std::int64_t column = columns >= 8 * kLanes ? lead : 0;
            if (column > 0)
                finishFew<Truncates>(sums, job.addend, start, to, lead, how, onlySelects);
            for (; column + kLanes <= columns; column += kLanes) {
                Floats biased = load(sums + column) + how.bias;
                if (job.addend != nullptr)
                    biased += load(job.addend + start + column);
                store(to + column, ended<Truncates>(biased, how, onlySelects));
            }
            if (column < columns)
                finishFew<Truncates>(sums + column, job.addend, start + column, to + column,
                                     static_cast<int>(columns - column), how, onlySelects);
        }
    }
}

template <bool Truncates>
void finish(const Finishing& job) {
    (job.to.halves ? finishRows<Truncates, Half> : finishRows<Truncates, float>)(job);
}

template <typename Value>
void mapRows(Mapping job) {
    const int rest = static_cast<int>(job.to.columns % kLanes);
    const std::int64_t whole = job.to.columns - rest;
    for (std::int64_t channel = 0; channel < job.to.channels; ++channel) {
        const Ending how = job.endings[channel * job.endingStride];
        for (std::int64_t row = 0; row < job.to.rows; ++row) {
            const Value* from = rowOf<Value>(job.from, channel, row);
            const Value* addend = rowOf<Value>(job.addend, channel, row);
            Value* to = rowOf<Value>(job.to, channel, row);
            for (std::int64_t column = 0; column < whole; column += kLanes) {
                Floats biased = load(from + column) + how.bias;
                if (addend != nullptr)
                    biased += load(addend + column);
                store(to + column, ended<false>(biased, how, false));
            }
            if (rest > 0) {
                Floats biased = loadFirst(from + whole, rest) + how.bias;
                if (addend != nullptr)
                    biased += loadFirst(addend + whole, rest);
                storeFirst(to + whole, ended<false>(biased, how, false), rest);
            }
        }
    }
}

inline void map(const Mapping& job) {
    (job.to.halves ? mapRows<Half> : mapRows<float>)(job);
}

template <typename From, typename To>
void convertRows(Rows from, Rows to) {
    const int rest = static_cast<int>(from.columns % kLanes);
    const std::int64_t whole = from.columns - rest;
    for (std::int64_t channel = 0; channel < from.channels; ++channel)
        for (std::int64_t row = 0; row < from.rows; ++row) {
            const From* source = rowOf<From>(from, channel, row);
            To* target = rowOf<To>(to, channel, row);
            for (std::int64_t column = 0; column < whole; column += kLanes)
                store(target + column, load(source + column));
            if (rest > 0)
                storeFirst(target + whole, loadFirst(source + whole, rest), rest);
        }
}

inline void convert(const Rows& from, const Rows& to) {
    (from.halves ? convertRows<Half, float> : convertRows<float, Half>)(from, to);
}

} // namespace
} // namespace stagescope::math
