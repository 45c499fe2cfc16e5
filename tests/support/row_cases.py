"""Works out, from a table row alone, inputs that break it and inputs that keep it."""

import copy

from policypack.provider.schema import EACH, path_parts

FORMAT_SAMPLES = {
    "arn": ("arn:aws:iam::123456789012:role/spot", "role/spot"),
    "base64": ("ZWNobyBoaQ==", "#!/bin/bash\necho hi"),
    "duration": ("1h30m", "soon"),
    "email": ("ops@example.com", "ops.example.com"),
    "instance_type": ("m5.large", "m5"),
    "integer": ("5", "five"),
    "ip": ("10.0.0.4", "10.0.0.256"),
    "timestamp": ("2030-01-31T08:00:00.000Z", "31/01/2030"),
    "url": ("https://example.com/hook", "example.com/hook"),
    "uuid": ("0a1b2c3d-0a1b-4a1b-8a1b-0a1b2c3d4e5f", "my-tenant"),
}
ABSENT = object()


class RowCases:
    """Each case is a list of (path, value) writes. A method per check gives the good cases and the bad ones."""

    def __init__(self, kind, row):
        self.kind, self.row, self.args = kind, row, row.entry
        self.paths = [row.absolute(path) for path in row.paths or [row.path or ""]]
        self.path = self.paths[0]

    def inputs(self):
        """(good inputs, bad inputs, bad inputs with the row's condition unmet)."""
        good, bad = self.from_samples() if self.row.samples else getattr(self, self.row.check)()
        met = [(self.row.at, {})] if self.row.at and self.kind.schema(self.row.at).kind == "object" else []
        met += self.conditions(self.row.when, hold=True) + self.conditions(self.row.unless, hold=False)
        unmet = []
        for conditions, hold in ((self.row.when, False), (self.row.unless, True)):
            for path, written in conditions.items():
                unmet.append(self.build(met + bad[0] + self.conditions({path: written}, hold=hold), replace=True))
        return [self.build(met + case) for case in good], [self.build(met + case) for case in bad], unmet

    def from_samples(self):
        """A sample is the value at `path`, or a mapping of paths (starting with /) to values."""
        return tuple([self.writes(self.row.samples[which])] for which in ("good", "bad"))

    def writes(self, sample):
        if isinstance(sample, dict) and sample and all(key.startswith("/") for key in sample):
            return [(key[1:], value) for key, value in sample.items()]
        if isinstance(sample, dict) and sample and all(key.startswith("./") for key in sample):
            return [(self.row.absolute(key[2:]), value) for key, value in sample.items()]
        return [(self.path, sample)]

    def conditions(self, conditions, *, hold):
        return [(path[1:], self.meeting(path[1:], written, hold)) for path, written in conditions.items()]

    def meeting(self, path, written, hold):
        if written in ("set", "unset"):
            return self.some(path) if (written == "set") == hold else ABSENT
        if written == []:
            return [] if hold else self.some(path)
        if not isinstance(written, dict):
            values = written if isinstance(written, list) else [written]
            return values[0] if hold else self.other_than(path, values)
        [(operator, operand)] = written.items()
        if operator == "not":
            return self.meeting(path, operand, not hold)
        if operator == "matches":
            return ABSENT if hold else "~"  # The row's samples give the text that matches.
        return operand + (1 if operator == "above" else -1) if hold else operand

    def other_than(self, path, values):
        kind = self.kind.schema(path).kind
        if kind == "boolean":
            return not values[0]
        return "qqqqqqqqqqqq" if kind == "string" else max(values) + 7

    def some(self, path, seed=0):
        """A value that counts as set."""
        schema = self.kind.schema(path)
        if schema.kind == "list":
            return [self.some(path + EACH, seed)]
        if schema.kind == "map":
            return {f"key{seed}": self.some(path + EACH, seed)}
        if schema.kind == "object":
            key = max(
                schema.children, key=lambda key: (key not in schema.defaults, schema.children[key].kind == "string")
            )
            return {key: self.some(schema.children[key].path, seed)}
        return True if schema.kind == "boolean" else str(7 + seed) if schema.kind == "string" else 7 + seed

    def build(self, writes, replace=False):
        inputs = {}
        for path, value in writes:
            holder = path.removesuffix(EACH)
            is_map_value = holder != path and self.kind.schema(holder).kind == "map"
            _write(
                inputs, path_parts(holder if is_map_value else path), {"key": value} if is_map_value else value, replace
            )
        return inputs

    def values(self, good, bad):
        return [[(self.path, value)] for value in good], [[(self.path, value)] for value in bad]

    def along_list(self, values):
        """Writes one item of the path's last list for each value."""
        head, _, tail = self.path.rpartition(EACH)
        items = []
        for index, value in enumerate(values):
            holder = {}
            _write(holder, ("item", *path_parts(tail.removeprefix("."))), value, False)
            if self.args.get("twins_collapse") and tail:
                siblings = self.kind.schema(head + EACH).children
                others = [schema for key, schema in siblings.items() if key not in holder["item"]]
                other = min(others, key=lambda schema: schema.kind == "boolean")
                differing = index == 0 if other.kind == "boolean" else self.some(other.path, index)
                holder["item"][path_parts(other.path)[-1]] = differing
            items.append(holder["item"])
        return [(head, items)]

    def listed(self, key):
        return self.args[key] if isinstance(self.args[key], list) else [self.args[key]]

    def enum(self):
        word = max(map(str, self.args["values"]), key=len)
        # A short word is a typo only with its letters swapped, and a doubled digit may be a new generation.
        typo = word[0] + word if len(word) > 3 else word[:-2] + word[:-3:-1]
        return self.values([*self.args["values"], "qqqqqqqqqqqq"], [typo, *self.args.get("refused", [])])

    def known_value(self):
        return self.values(self.args["values"], ["qqqqqqqqqqqq"])

    def one_of(self):
        return self.values(self.args["values"], [self.other_than(self.path, self.args["values"])])

    def none_of(self):
        return self.values([self.other_than(self.path, self.args["values"])], self.args["values"])

    def equals(self):
        return self.values(self.listed("expected"), [self.other_than(self.path, self.listed("expected"))])

    def range(self):
        schema = self.kind.schema(self.path)
        good, bad = [], []
        for key, direction in (("min", -1), ("max", 1)):
            if key in self.args:
                good.append(self.args[key])
                step = direction if type(self.args[key]) is int else direction / 100
                beyond = (self.args[key] + step * times for times in (1, 2, 3))
                bad.append(next(value for value in beyond if not {value, str(value)} & schema.unset))
        return self.values(good, bad)

    def multiple_of(self):
        return self.values([self.args["step"] * 2], [self.args["step"] + 1])

    def starts_with(self):
        return self.values([f"{prefix}0a1b" for prefix in self.listed("prefixes")], ["~main"])

    def max_length(self):
        return self.values(["a" * self.args["max"]], ["a" * (self.args["max"] + 1)])

    def format(self):
        good, bad = FORMAT_SAMPLES[self.args["format"]]
        return self.values([good], [bad])

    def cron(self):
        return self.values(["0 3 * * 1", "0 0/5 * ? * MON-FRI *"], ["0 25 * * *", "daily"])

    def time_window(self):
        return self.values(["Fri:15:30-Mon:06:00"], ["Friday 15:30", "Mon:24:00-Tue:01:00"])

    def disjoint_windows(self):
        first = "Sat:08:00-Sun:08:00"
        return [self.along_list([first, "Sun:08:00-Sun:09:00"])], [self.along_list([first, "Sun:07:00-Sun:09:00"])]

    def keys_none_of(self):
        return self.values([{"team": "a"}], [{key: "a"} for key in self.args["values"]])

    def required(self):
        return self.values([self.some(self.path)], [ABSENT])

    def not_empty(self):
        return self.values([self.some(self.path), ABSENT], [""])

    def forbidden(self):
        return self.values([ABSENT], [self.some(self.path)])

    ignored = forbidden

    def any_of(self):
        return [[(path, self.some(path))] for path in self.paths], [[(path, ABSENT) for path in self.paths]]

    def exclusive(self):
        both = [[(path, self.some(path)) for path in (self.path, other)] for other in self.paths[1:]]
        return [[(self.path, self.some(self.path))]], both

    def sized(self, count):
        if self.kind.schema(self.path).kind == "map":
            return {f"key{index}": "a" for index in range(count)}
        return [self.some(self.path + EACH, index) for index in range(count)]

    def max_items(self):
        return self.values([self.sized(self.args["max"])], [self.sized(self.args["max"] + 1)])

    def min_items(self):
        return self.values([self.sized(self.args["min"])], [self.sized(self.args["min"] - 1)])

    def single_item(self):
        return self.values([self.sized(1)], [self.sized(2)])

    def unique(self):
        first, second = self.some(self.path), self.some(self.path, 1)
        return [self.along_list([first, second])], [self.along_list([first, second, first])]

    def ordered(self):
        count = len(self.paths)
        good, bad = [range(2, 2 + count), [2] * count], [range(2 + count, 2, -1)]
        return tuple([list(zip(self.paths, case, strict=True)) for case in cases] for cases in (good, bad))

    def increasing(self):
        return [self.along_list([10, 20])], [self.along_list([20, 10]), self.along_list([10, 10])]

    def subset(self):
        within = (self.row.absolute(self.listed("of")[0]), "1")
        return [[within, (self.path, "1")]], [[within, (self.path, "2")]]

    def exactly_one_true(self):
        return [self.along_list([True, False])], [self.along_list([True, True]), self.along_list([False, False])]

    def boolean_text(self):
        return self.values(["true", "false"], ["True"])

    def all_ignored(self):
        return [[(path, ABSENT) for path in self.paths]], [[(path, self.some(path))] for path in self.paths]

    def max_ratio(self):
        per = (self.row.absolute(self.args["per"]), 4000)
        most = int(4000 * self.args["ratio"])
        return [[per, (self.path, most)]], [[per, (self.path, most + 1)]]

    def user_data_size(self):
        return self.values(["#" * 16384], ["#" * 16385])

    def custom_data_size(self):
        return self.values(["#" * 65536], ["#" * 65537])

    def instance_size(self):
        return self.values(["c5.18xlarge", "zz9.16xlarge"], ["c5.16xlarge"])

    def one_architecture(self):
        listed = self.row.absolute(self.listed("instance_types")[0]).removesuffix(EACH)
        image = (self.path, "ami-0a1b2c3d")
        return [[image, (listed, ["m7g.large", "c6gn.large"])]], [[image, (listed, ["m7g.large", "m7i.large"])]]

    def listed_zone(self):
        zones = (self.row.absolute(self.args["of"]), "us-west-2a:subnet-0a1b2c3d")
        return [[zones, (self.path, "us-west-2a")]], [[zones, (self.path, "us-west-2b")]]


def _write(holder, steps, value, replace):
    """Writes into every item of a list on the way, making one if there is none. Blocks merge unless `replace`."""
    step, rest = steps[0], steps[1:]
    if step == EACH and not holder:
        holder.append(None)
    for key in range(len(holder)) if step == EACH else [step]:
        current = holder[key] if step == EACH else holder.get(key)
        if rest:
            holder[key] = current if current is not None else [] if rest[0] == EACH else {}
            _write(holder[key], rest, value, replace)
        elif value is ABSENT:
            holder[key] = None
        elif isinstance(current, dict) and isinstance(value, dict) and not replace:
            current.update(copy.deepcopy(value))
        else:
            holder[key] = copy.deepcopy(value)
