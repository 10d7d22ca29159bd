// GLPK reports a fatal error by printing and calling abort(). The wrappers here return false instead.
// Each jump starts and ends inside one of them, so it never crosses a Swift frame.
// After a false return, every GLPK object of the calling thread has been freed.

#ifndef CGLPK_GUARDS_H
#define CGLPK_GUARDS_H

// Homebrew's GLPK has no pkg-config file, and Apple silicon does not search Homebrew's folder.
#if __has_include(<glpk.h>) || !defined(__APPLE__)
#include <glpk.h>
#else
#include "/opt/homebrew/include/glpk.h"
#endif
#include <setjmp.h>
#include <stdbool.h>
#include <stddef.h>

static inline int cglpk_discard_output(void *info, const char *text) {
    (void)info;
    (void)text;
    return 1;
}

static inline void cglpk_escape(void *target) { longjmp(*(jmp_buf *)target, 1); }

#define CGLPK_GUARDED(statements)              \
    jmp_buf target;                            \
    if (setjmp(target)) {                      \
        glp_free_env();                        \
        return false;                          \
    }                                          \
    glp_term_hook(cglpk_discard_output, NULL); \
    glp_error_hook(cglpk_escape, &target);     \
    statements;                                \
    glp_error_hook(NULL, NULL);                \
    glp_term_hook(NULL, NULL);                 \
    return true

// Creates a problem. The three arrays list the matrix entries from index 1.
static inline bool cglpk_create(glp_prob **problem, int rows, int columns, int entries,
                                const int *entry_rows, const int *entry_columns, const double *values) {
    CGLPK_GUARDED({
        *problem = glp_create_prob();
        if (rows > 0) glp_add_rows(*problem, rows);
        if (columns > 0) glp_add_cols(*problem, columns);
        glp_load_matrix(*problem, entries, entry_rows, entry_columns, values);
    });
}

static inline bool cglpk_scale(glp_prob *problem) {
    CGLPK_GUARDED(glp_scale_prob(problem, GLP_SF_GM | GLP_SF_EQ | GLP_SF_2N));
}

static inline bool cglpk_triangular_basis(glp_prob *problem) { CGLPK_GUARDED(glp_adv_basis(problem, 0)); }

static inline bool cglpk_simplex(glp_prob *problem, const glp_smcp *settings, int *code) {
    CGLPK_GUARDED(*code = glp_simplex(problem, settings));
}

static inline bool cglpk_warm_up(glp_prob *problem, int *code) { CGLPK_GUARDED(*code = glp_warm_up(problem)); }

static inline bool cglpk_exact(glp_prob *problem, const glp_smcp *settings, int *code) {
    CGLPK_GUARDED(*code = glp_exact(problem, settings));
}

// Writes the tableau row of a basic variable from index 1, or sets the count to -1 if the basis is singular.
static inline bool cglpk_tableau_row(glp_prob *problem, int variable, int *indices, double *values,
                                     int *count) {
    CGLPK_GUARDED({
        bool factorized = glp_bf_exists(problem) || glp_factorize(problem) == 0;
        *count = factorized ? glp_eval_tab_row(problem, variable, indices, values) : -1;
    });
}

#undef CGLPK_GUARDED

#endif
