/* A study gives the same bytes on any number of threads, and in shards that are merged. */
#include "tests/studies/study.h"

#define LAB "lab/throw.json --trials lab/trials.csv"
#define FILES "--csv rows.csv --group-csv groups.csv --attempts attempts.csv"

/* The exit code, the table and every file. */
static const char *all_of(const char *command)
{
    Outcome table = run_shell(formatted("vrsim %s " FILES, command));
    Outcome json = run_shell(formatted("vrsim %s --json", command));
    assert_true(length_of(parsed(json.out), "rows") > 0);
    return formatted("%d\n%s%s%s%s%s%s", table.status, table.out, table.err, json.out,
                     file_text("rows.csv"), file_text("groups.csv"), file_text("attempts.csv"));
}

/* Returns their names, last first. */
static const char *write_shards(const char *name, const char *command, int count)
{
    const char *names = "";
    for (int index = 0; index < count; index++) {
        Outcome outcome = run_shell(formatted("vrsim %s --shard %d/%d --json >%s%d.json", command,
                                              index, count, name, index));
        assert_between(outcome.status, 0, 1);
        names = formatted("%s%d.json %s", name, index, names);
    }
    return names;
}

static void assert_same_however_it_is_split(const char *command)
{
    const char *whole = all_of(formatted("%s --jobs 1", command));
    assert_string_equal(all_of(formatted("%s --jobs 8", command)), whole);
    for (int count = 2; count <= 5; count += 3) {
        const char *names =
            write_shards("part", formatted("%s --attempts /dev/null", command), count);
        assert_string_equal(all_of(formatted("merge %s", names)), whole);
    }
}

TEST(a_batch_with_a_bad_file_is_the_same_however_it_is_split)
{
    write_lab();
    scratch_file("lab/more.csv", "player,track,hand\ndi,gone.csv,left\ndi,throw.csv,left\n");
    assert_same_however_it_is_split("batch " LAB " --trials lab/more.csv --by block");
}

TEST(a_sweep_of_many_tracks_is_the_same_however_it_is_split)
{
    write_lab();
    assert_same_however_it_is_split("sweep " LAB " --vary targets.dummy.radius=0.1,1");
}

TEST(a_sweep_of_many_values_is_the_same_however_it_is_split)
{
    write_lab();
    assert_same_however_it_is_split("sweep lab/throw.json --group '(lab)' --minimize range"
                                    " --vary prop.drag=0,0.1 --vary throw.leverArm=true,false");
}

TEST(synthetic_players_are_the_same_however_they_are_split)
{
    scratch_json(
        "players.json",
        "{'version': 1, 'items': [{'id': 'bow', 'kind': 'bow', 'heldBy': 'left'}],"
        " 'players': [{'id': 'a', 'model': 'archer', 'count': 3, 'attempts': 1}],"
        " 'targets': [{'id': 't', 'shape': 'sphere', 'radius': 1, 'position': [0, 1, 9]}]}");
    assert_same_however_it_is_split("sweep players.json --vary bow.maxSpeed=30,40");
}

TEST(missing_and_repeated_shards_are_refused)
{
    write_lab();
    write_shards("a", "batch " LAB, 3);
    write_shards("b", "batch " LAB, 2);
    assert_refused(run_vrsim("merge", "a0.json", "a2.json"), "shard 1/3 is missing");
    assert_refused(run_vrsim("merge", "a0.json", "a1.json", "a2.json", "a1.json"), "repeated");
    assert_refused(run_vrsim("merge", "a0.json", "b1.json", "a2.json"), "one of 2", "one of 3");
    assert_refused(run_vrsim("merge", "lab/throw.json"), "not a shard");
    assert_refused(run_vrsim("merge", "b0.json", "b1.json", "--attempts", "x.csv"), "--attempts");
    assert_refused(run_shell("head -c 3000 b1.json >cut.json; vrsim merge b0.json cut.json"),
                   "cut.json");
    assert_refused(run_shell("sed 's/\"tally\":\"..../\"tally\":\"/' b1.json >worn.json;"
                             " vrsim merge b0.json worn.json"),
                   "worn.json", "damaged");
}

TEST(a_shard_of_another_study_is_refused)
{
    write_lab();
    scratch_file("lab/other.csv", file_text("lab/throw.csv"));
    write_throw("turned", ", 'rig': {'yaw': 1}");
    const char *const others[] = {
        "lab/throw.json lab/throw.csv --vary prop.drag=0,2",
        "lab/throw.json lab/other.csv --vary prop.drag=0,1",
        "turned/throw.json lab/throw.csv --vary prop.drag=0,1",
        "lab/throw.json lab/throw.csv --vary prop.drag=0,1 --set prop.mass=3",
        "lab/throw.json lab/throw.csv --vary prop.drag=0,1 --set targets.dummy.z=4",
    };
    const char *study = "sweep lab/throw.json lab/throw.csv --vary prop.drag=0,1";
    write_shards("own", study, 2);
    for (size_t index = 0; index < G_N_ELEMENTS(others); index++) {
        write_shards("other", formatted("sweep %s", others[index]), 2);
        assert_refused(run_vrsim("merge", "own0.json", "other1.json"), "another study");
    }
    scratch_file("lab/throw.csv", formatted("%s2,0,1,0,0\n", file_text("lab/other.csv")));
    write_shards("other", study, 2);
    assert_refused(run_vrsim("merge", "own0.json", "other1.json"), "another lab/throw.csv");
}

TEST(a_shard_is_named_from_zero_and_says_that_it_is_one)
{
    const char *scenario = write_throw("named", "");
    assert_refused(run_vrsim("batch", scenario, "--shard", "2/2"), "from 0");
    assert_refused(run_vrsim("batch", scenario, "--shard", "1"), "I/N");
    assert_contains(run_vrsim("batch", scenario, "--shard", "0/2").out, "only shard 0/2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_batch_with_a_bad_file_is_the_same_however_it_is_split),
        cmocka_unit_test(a_sweep_of_many_tracks_is_the_same_however_it_is_split),
        cmocka_unit_test(a_sweep_of_many_values_is_the_same_however_it_is_split),
        cmocka_unit_test(synthetic_players_are_the_same_however_they_are_split),
        cmocka_unit_test(missing_and_repeated_shards_are_refused),
        cmocka_unit_test(a_shard_of_another_study_is_refused),
        cmocka_unit_test(a_shard_is_named_from_zero_and_says_that_it_is_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
