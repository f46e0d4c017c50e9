# The SoftwareKG study (Schindler et al. 2022) on your own graph: its figures 6 to 14, its tables
# 10 to 13, its linear models and its ANOVA. With `scholarkg serve --graph DIR` running:
#
#   Rscript software_study.R http://127.0.0.1:8000 [FOLDER]
#
# Figures go in FOLDER ("figures" by default) as PNG. Tables and models are printed.

arguments <- commandArgs(trailingOnly = TRUE)
if (!length(arguments) %in% 1:2) stop("usage: Rscript software_study.R URL [FOLDER]", call. = FALSE)
script <- gsub("~+~", " ", grep("^--file=", commandArgs(), value = TRUE), fixed = TRUE)
source(file.path(dirname(sub("^--file=", "", script)), "scholarkg.R"))
url <- arguments[1]
folder <- c(arguments, "figures")[2]
options(width = 200, warn = 1)

# The paper has 27 domains. Subject headings, which stand in for them without SCImago, run to thousands.
MOST_DOMAINS <- 30
BLUE <- "#2166ac"
GREEN <- "#1b7837"

skip <- function(why) stop(errorCondition(why, class = "skipped"))

ask <- function(name, ...) {
  rows <- tryCatch(scholarkg_run(url, name, ...), scholarkg_missing_data = function(note) skip(conditionMessage(note)))
  if (nrow(rows)) rows else skip(paste(name, "has no rows in this graph"))
}

# Prints what `result` gives, or why it cannot be had. It is evaluated only here.
step <- function(title, result) {
  cat("\n## ", title, "\n", sep = "")
  tryCatch(
    if (is.data.frame(result)) print(result, row.names = FALSE, digits = 4, right = FALSE) else writeLines(result),
    skipped = function(why) cat("Skipped: ", conditionMessage(why), "\n", sep = "")
  )
}

figure <- function(number, title, rows, draw, ..., size = c(9, 5.5)) {
  step(paste0("Figure ", number, ". ", title), {
    file <- file.path(folder, sprintf("figure-%s.png", sub("^([0-9])$", "0\\1", number)))
    unlink(file, expand = FALSE) # An earlier graph's figure must not pass for a skipped one.
    generation <- attr(rows, "generation")
    png(gsub("%", "%%", file), size[1], size[2], units = "in", res = 130)
    par(mar = c(4.5, 4.5, 2.5, 4.5), oma = c(1, 0, 1.5, 0), las = 1)
    draw(rows, ...)
    title(title, outer = TRUE, line = 0)
    mtext(paste("generation", generation), 1, outer = TRUE, adj = 0.99, cex = 0.6, col = "grey40")
    dev.off()
    file
  })
}

short <- function(names) ifelse(nchar(names) > 32, paste0(substr(names, 1, 29), "..."), names)
percent <- function(shares) round(100 * shares, 2)

# The rows that have a place on the x axis, in its order: domains by `by`, largest first.
along <- function(rows, x, by) {
  rows <- rows[if (x == "domain") rows$domain %in% domains else !is.na(rows[[x]]), ]
  if (!nrow(rows)) skip(paste("no article that counts has a", x))
  rows[order(if (x == "domain") -rows[[by]] else rows[[x]]), ]
}

# Starts a plot whose y axis is in percent, and gives the place of each row on its x axis.
canvas <- function(rows, x, ylab, top = 100) {
  named <- x == "domain"
  at <- if (named) seq_len(nrow(rows)) else rows[[x]]
  if (named) par(mar = c(13, 4.5, 2.5, 4.5))
  plot(NULL, xlim = range(at) + c(-0.5, 0.5), ylim = c(0, top), xlab = if (named) "" else x, ylab = ylab, axes = FALSE)
  axis(1, at, if (named) short(rows$domain) else at, las = if (named) 2 else 1, cex.axis = 0.85)
  axis(2, seq(0, 100, 20))
  at
}

key <- function(...) legend("bottom", inset = 1, xpd = NA, horiz = TRUE, bty = "n", cex = 0.85, text.width = NA, ...)

draw_distribution <- function(rows) {
  software <- rows$all_software[1]
  mentions <- rows$all_mentions[1]
  par(mar = c(4.5, 4.5, 4.5, 6))
  plot(
    c(0, 100 * rows$cumulative_software / software), c(0, 100 * rows$cumulative_mentions / mentions),
    type = "l", col = BLUE, lwd = 2, xlab = "% of software, most mentioned first", ylab = "% of mentions"
  )
  axis(3, 100 * pretty(c(0, software)) / software, format(pretty(c(0, software)), scientific = FALSE))
  axis(4, 100 * pretty(c(0, mentions)) / mentions, format(pretty(c(0, mentions)), scientific = FALSE))
}

draw_ranks <- function(rows) {
  # The software that most domains share has a colour each, and the rest is grey.
  shared <- sort(table(rows$software), decreasing = TRUE)
  shared <- utils::head(names(shared)[shared > 1], 12)
  fill <- c(hcl.colors(12, "Set 3")[order(1:12 %% 3)], "grey95")[match(rows$software, shared, 13)]
  shown <- unique(rows$domain)
  y <- match(rows$domain, shown)
  par(mar = c(1, 14, 3, 1))
  plot(NULL, xlim = c(0.5, 10.5), ylim = c(max(y, 10) + 0.5, 0.5), axes = FALSE, ann = FALSE, xaxs = "i", yaxs = "i")
  rect(rows$rank - 0.5, y - 0.5, rows$rank + 0.5, y + 0.5, col = fill, border = "white")
  text(rows$rank, y, short(rows$name), cex = pmin(0.8, 0.92 / strwidth(short(rows$name))))
  axis(2, seq_along(shown), short(shown), tick = FALSE, cex.axis = 0.85)
  axis(3, 1:10, tick = FALSE)
}

draw_use <- function(rows, x) {
  at <- canvas(rows, x, "% of articles")
  type <- if (x == "domain") "p" else "o"
  lines(at, 100 * rows$share, type = type, col = BLUE, pch = 16)
  ticks <- pretty(c(0, 1, rows$software_per_article))
  lines(at, 100 * rows$software_per_article / max(ticks), type = type, col = GREEN, pch = 17)
  axis(4, 100 * ticks / max(ticks), ticks, col.axis = GREEN)
  key(legend = c("articles with software (left)", "software per such article (right)"), col = c(BLUE, GREEN), pch = 16:17)
}

draw_completeness <- function(rows, x) {
  at <- canvas(rows, x, "% of software uses", top = 115)
  parts <- with(rows, cbind(0, with_both, with_version - with_both, with_developer - with_both, with_neither) / uses)
  tops <- 100 * t(apply(parts, 1, cumsum))
  fills <- c(BLUE, "#67a9cf", "#a6dba0", "grey88")
  for (n in 1:4) rect(at - 0.4, tops[, n], at + 0.4, tops[, n + 1], col = fills[n], border = NA)
  lines(at, 100 * rows$citation_share, type = if (x == "domain") "p" else "o", pch = 16, col = "#b2182b")
  text(at, 101, rows$uses, srt = 90, adj = 0, cex = 0.65, xpd = NA)
  key(
    legend = c("version and developer", "version", "developer", "neither", "formal citation"),
    col = c(fills, "#b2182b"), pch = c(15, 15, 15, 15, 16), pt.cex = 1.5
  )
}

use <- function(number, title, query, x) {
  figure(number, title, along(ask(query), x, "share"), draw_use, x, size = c(9, if (x == "domain") 7 else 5.5))
}

completeness <- function(number, title, query, x) {
  rows <- function() along(ask(query), x, "version_share")
  figure(number, title, rows(), draw_completeness, x, size = c(9, if (x == "domain") 7 else 5.5))
}

types_table <- function(rows) {
  shares <- addmargins(xtabs(share ~ software_type + mention_type, rows), FUN = list(Overall = sum), quiet = TRUE)
  cbind(software_type = rownames(shares), as.data.frame.matrix(percent(shares)))
}

hosts_table <- function(hosts) {
  hosts$top_plugins <- vapply(hosts$software, function(host) {
    with(ask("software-plugins", software = host, limit = 5), toString(sprintf("%s (%.1f%%)", name, 100 * share)))
  }, "")
  hosts[c("name", "plugins", "mentions", "top_plugins")]
}

# One row stands for `articles` articles that have software, each in one domain at one level.
counts <- function(by) {
  rows <- do.call(rbind, lapply(domains, function(domain) {
    found <- tryCatch(
      scholarkg_run(url, "software-count-distribution", by = by, domain = domain),
      scholarkg_missing_data = function(note) skip(conditionMessage(note))
    )
    cbind(found, domain = rep(domain, nrow(found)))
  }))
  if (any(rows$software > 0)) rows[rows$software > 0, ] else skip("no article with such a level has software")
}

# Least squares over the articles. lm takes its weights for precisions and would count rows.
fit <- function(y, design, rows) {
  model <- lm(y ~ 0 + design, weights = rows$articles)
  df <- sum(rows$articles) - model$rank
  total <- sum(rows$articles * (y - weighted.mean(y, rows$articles))^2)
  if (df < 1 || deviance(model) < 1e-9) skip("too few articles, or no variation among them")
  covariance <- chol2inv(qr.R(model$qr)) * deviance(model) / df
  list(estimates = coef(model), covariance = covariance, df = df, r_squared = 1 - deviance(model) / total)
}

members <- function(rows) 1 * outer(rows$domain, unique(rows$domain), "==")

# log2(software) ~ level * domain. The slope is the mean of the domains' slopes, by articles.
trend <- function(by) {
  rows <- counts(by)
  rows <- rows[!is.na(rows$level), ]
  rows <- rows[ave(rows$level, rows$domain, FUN = function(levels) length(unique(levels))) > 1, ]
  if (!nrow(rows)) skip(paste("no domain has software at two levels of", by))
  member <- members(rows)
  model <- fit(log2(rows$software), cbind(member, member * (rows$level - mean(rows$level))), rows)
  weights <- c(rep(0, ncol(member)), prop.table(colSums(member * rows$articles)))
  slope <- sum(weights * model$estimates)
  se <- sqrt(drop(weights %*% model$covariance %*% weights))
  sprintf(
    "slope = %.6g, SE = %.6g, p = %.3g, R2 = %.6g, n = %d, domains = %d",
    slope, se, 2 * pt(-abs(slope / se), model$df), model$r_squared, sum(rows$articles), ncol(member)
  )
}

domain_anova <- function() {
  rows <- counts("year")
  between <- length(unique(rows$domain)) - 1
  if (between < 1) skip("only one domain has software")
  model <- fit(rows$software, members(rows), rows)
  f <- model$r_squared / between / ((1 - model$r_squared) / model$df)
  sprintf("F(%d, %d) = %.6g, p = %.3g", between, model$df, f, pf(f, between, model$df, lower.tail = FALSE))
}

largest <- suppressWarnings(scholarkg_run(url, "articles-by-domain", limit = MOST_DOMAINS + 1))
domains <- utils::head(largest$domain, MOST_DOMAINS)
cat("Generation ", attr(largest, "generation"), "\n", sep = "")
if (nrow(largest) > MOST_DOMAINS) cat("What goes by domain takes only the", MOST_DOMAINS, "largest.\n")
dir.create(folder, showWarnings = FALSE, recursive = TRUE)

figure(6, "Mentions per software, cumulative", ask("mention-distribution"), draw_distribution)
figure(7, "Top 10 software by domain", along(ask("top-software-by-domain"), "domain", "articles"), draw_ranks, size = c(13, 8))
use(8, "Software per article by year", "software-per-article-by-year", "year")
use(9, "Software per article by domain", "software-per-article-by-domain", "domain")
use("10a", "Software per article by journal rank", "software-per-article-by-journal-rank", "ventile")
use("10b", "Software per article by citations", "software-per-article-by-citations", "ventile")
completeness(11, "Completeness by year", "completeness-by-year", "year")
completeness(12, "Completeness by domain", "completeness-by-domain", "domain")
completeness(13, "Completeness by journal rank", "completeness-by-journal-rank", "ventile")
completeness(14, "Completeness by citations", "completeness-by-citations", "ventile")

step("Table 10. The most frequent software", with(
  ask("software-summary", limit = 10),
  data.frame(name, mentions, percent = percent(mention_share), articles, spellings)
))
step("Table 11. Software type by mention type, in percent", types_table(ask("types-of-mention")))
step("Table 12. Hosts and their plug-ins", hosts_table(ask("plugin-hosts", limit = 10)))
for (type in c("Deposition", "Usage")) {
  step(paste("Table 13. URL hosts of", type), with(
    ask("software-url-hosts", mention_type = type, limit = 10),
    data.frame(host, mentions, percent = percent(share))
  ))
}

for (by in c("year", "journal-rank", "citations")) step(paste("Model: log2(software) ~", by, "* domain"), trend(by))
step("ANOVA: software ~ domain", domain_anova())
