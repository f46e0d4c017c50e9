"""Training, export and evaluation, whole, on a tiny synthetic corpus with a tiny encoder."""

import json

import pytest
import scholarkg

NAMES = [
    f"{head}{tail}" for head in ("Quux", "Zorb", "Frob", "Blip") for tail in ("ify", "lat", "er")
]
TEMPLATE = "We used {0} version 2 with the {1} package ({0}).\nThe moss was {2} and green.\n"
LINES = 4


@pytest.fixture
def corpus(tmp_path):
    folder = tmp_path / "corpus" / "somesci"
    (folder / "papers").mkdir(parents=True)
    (folder / "Linking").mkdir()
    linked = []
    for number in range(60):
        host, plug_in = NAMES[number % 12], NAMES[(number + 5) % 12]
        text = TEMPLATE.format(host, plug_in, ["wet", "dry"][number % 2]) * LINES
        rows = []
        for line in range(LINES):
            start = line * len(text) // LINES
            spans = [
                ("Application_Usage", text.index(host, start), host),
                ("Version", text.index("2", start), "2"),
                ("PlugIn_Usage", text.index(plug_in, start), plug_in),
                ("Application_Usage", text.index(f"({host}", start) + 1, host),
            ]
            for n, (label, at, words) in enumerate(spans):
                rows.append(f"T{line}{n}\t{label} {at} {at + len(words)}\t{words}")
            for n, kind in enumerate(("Version_of", "PlugIn_of", "Specification_of"), start=1):
                rows.append(f"R{line}{n}\t{kind} Arg1:T{line}{n} Arg2:T{line}0")
        (folder / "papers" / f"S{number}.txt").write_text(text)
        (folder / "papers" / f"S{number}.ann").write_text("\n".join(rows))
        linked += [{"mention": n, "link": n, "paper_id": f"S{number}"} for n in (host, plug_in)]
    (folder / "Linking" / "artifacts.json").write_text(json.dumps(linked))
    parts = {"train": range(50), "devel": range(50, 55), "test": range(55, 60)}
    split = {part: [f"S{n}" for n in numbers] for part, numbers in parts.items()}
    (folder / "train_devel_test_split.json").write_text(json.dumps(split))
    return folder.parent


@pytest.fixture
def encoder(tmp_path):
    transformers = pytest.importorskip("transformers")
    pytest.importorskip("torch").set_num_threads(1)  # on so tiny a network, threads only wait
    words = set((TEMPLATE + " ".join(NAMES)).lower().split())
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *sorted(words)]
    tokenizer = transformers.BertTokenizer(vocab={word: n for n, word in enumerate(vocabulary)})
    config = transformers.BertConfig(
        vocab_size=4000,
        hidden_size=64,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=64,
    )
    for part in (tokenizer, transformers.BertModel(config)):
        part.save_pretrained(tmp_path / "encoder")
    return tmp_path / "encoder"


def test_trained_models_find_what_they_were_taught(corpus, encoder, tmp_path):
    scholarkg.train("software", corpus, tmp_path / "models", base=str(encoder), epochs=12)
    assert sorted(path.name for path in (tmp_path / "models").iterdir()) == ["linking", "software"]
    scores = scholarkg.evaluate(corpus, ["software"], models=tmp_path / "models")
    f1 = {each.measure: each.f1 for each in scores}
    assert f1["Names"] > 0.9
    assert f1["Relations, given true entities"] == 1


def test_a_missing_corpus_is_named(tmp_path):
    with pytest.raises(scholarkg.ScholarKGError, match="no corpus named somesci"):
        scholarkg.evaluate(tmp_path, ["software"])
